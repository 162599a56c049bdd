-- Run by DuckDB. Every value is a function of the row number, so the data is the same each time.
WITH draws AS (
  -- Independent whole numbers below a million.
  SELECT
    i,
    (hash(i || 'a') % 1000000)::INTEGER AS a,
    (hash(i || 'b') % 1000000)::INTEGER AS b,
    (hash(i || 'c') % 1000000)::INTEGER AS c,
    (hash(i || 'd') % 1000000)::INTEGER AS d,
    (hash(i || 'e') % 1000000)::INTEGER AS e,
    (hash(i || 'f') % 1000000)::INTEGER AS f
  FROM range({rows}) AS numbers (i)
),
passes AS (
  -- Raising a uniform draw to a power makes a few cameras and cars far busier than the rest.
  SELECT
    *,
    floor(pow(a / 1e6, 3) * 1200)::INTEGER AS channel,
    (hash(floor(pow(b / 1e6, 2) * {rows} / 3)::BIGINT) % 1000000007)::INTEGER AS car,
    TIMESTAMP '2024-03-01' + to_milliseconds((i + c / 1e6) * 604800000 / {rows})
      AS exact_time
  FROM draws
),
named AS (
  SELECT
    *,
    date_trunc('millisecond', exact_time) AS captured,
    channel // 4 AS device,
    ['人民', '解放', '中山', '建设', '文化', '和平', '长江', '黄河', '迎宾', '科技',
     '滨江', '学院', '环城', '朝阳', '青年', '新华', '光明', '湖滨', '工业', '复兴'][channel // 4 % 20 + 1]
      || '路与'
      || ['东风', '胜利', '前进', '幸福', '友谊', '团结', '振兴', '富民', '永安', '春晖',
          '金桥', '银杏', '梧桐', '望江', '清泉'][channel // 80 + 1]
      || '街交叉口' AS crossing,
    'http://images.example/' || strftime(exact_time, '%Y/%m/%d/%H/') || md5(i::VARCHAR) AS image
  FROM passes
)
SELECT
  100000001 + i AS id,
  md5('record' || i) AS record_id,
  (1000000 + device)::VARCHAR AS dev_id,
  crossing AS dev_name,
  (1000000 + device) || '$1$0$' || channel % 4 AS dev_chnid,
  channel % 4 AS dev_chnnum,
  crossing || ['东', '南', '西', '北'][channel % 4 + 1] || '侧卡口' AS dev_chnname,
  '10.20.' || device // 250 || '.' || device % 250 + 1 AS dev_ip,
  CASE WHEN d % 100 >= 3 THEN
    CASE WHEN car % 10 < 7 THEN '浙' ELSE ['苏', '沪', '皖', '闽', '赣', '京', '粤'][car % 7 + 1] END
      || chr(65 + car // 10 % 8) || upper(substr(md5(car::VARCHAR), 1, 5))
  END AS car_num,
  CASE WHEN car % 50 < 44 THEN 2 ELSE car % 6 END AS car_numtype,
  CASE WHEN car % 50 < 44 THEN '蓝' ELSE ['黄', '绿', '白'][car % 3 + 1] END AS car_numcolor,
  floor(pow(car % 997 / 997, 4) * 12)::INTEGER AS car_type,
  ['白', '黑', '银', '灰', '红', '蓝', '棕', '绿'][floor(pow(car % 991 / 991, 2) * 8)::INTEGER + 1]
    AS car_color,
  CASE WHEN d % 7 > 0 THEN floor(pow(car % 983 / 983, 3) * 150)::INTEGER END AS car_brand,
  CASE WHEN d % 5 > 0 THEN 3.6 + car % 240 / 100 END::DOUBLE AS car_length,
  CASE WHEN e % 50 > 0 THEN 5 + e // 50 % 45 + f % 40 + channel % 5 * 8 END AS car_speed,
  channel % 4 * 2 + (c % 20 = 0)::INTEGER AS car_direct,
  c % 4 + 1 AS car_way_code,
  captured AS cap_date,
  captured::DATE AS cap_day,
  (f % 40 = 0)::INTEGER AS cap_type,
  captured + to_milliseconds(200 + e % 5000) AS create_date,
  image || '_0.jpg' AS car_img_url,
  CASE WHEN d % 100 >= 3 THEN image || '_plate.jpg' END AS car_num_img_url,
  CASE WHEN f % 40 = 0 THEN image || '_1.jpg' END AS car_img1_url,
  CASE WHEN f % 120 = 0 THEN image || '_2.jpg' END AS car_img2_url,
  1 + (f % 40 = 0)::INTEGER + (f % 120 = 0)::INTEGER AS car_img_count,
  c % 1800 AS plate_left,
  d % 1000 AS plate_top,
  c % 1800 + 90 + e % 30 AS plate_right,
  d % 1000 + 25 + f % 10 AS plate_bottom,
  (1 - pow(f / 1e6, 6) / 2)::DECIMAL(4, 3) AS confidence,
  (330100 + device % 13)::VARCHAR AS district_code,
  'R' || lpad((device % 20)::VARCHAR, 4, '0') AS road_code,
  (120 + device * 37 % 300 / 1000)::DOUBLE AS longitude,
  (30 + device * 53 % 300 / 1000)::DOUBLE AS latitude,
  40 + device % 5 * 10 AS max_speed,
  CASE WHEN device % 5 = 4 THEN 20 END AS min_speed,
  CASE WHEN f % 40 = 0 THEN (1301 + e % 9 * 11)::VARCHAR END AS violation_code,
  CASE WHEN d % 3 > 0 THEN e % 25 > 0 END AS seat_belt,
  (c % 200 = 0)::INTEGER AS verify_status,
  CASE WHEN c % 200 = 0 THEN captured + to_minutes(30 + d % 600) END AS verify_date,
  CASE WHEN c % 1000 = 0 THEN ['号牌污损', '图片模糊', '疑似套牌'][d % 3 + 1] END AS remark
FROM named
ORDER BY id
