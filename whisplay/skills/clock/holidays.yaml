# When each falls: dateutil's rule for a year, or the dates themselves. Their names are in CODE.yaml.
days:
  new_year: BYMONTH=1;BYMONTHDAY=1
  valentine: BYMONTH=2;BYMONTHDAY=14
  patrick: BYMONTH=3;BYMONTHDAY=17
  april_fools: BYMONTH=4;BYMONTHDAY=1
  pancakes: BYEASTER=-47
  mothering: BYEASTER=-21
  good_friday: BYEASTER=-2
  easter: BYEASTER=0
  easter_monday: BYEASTER=1
  may_day: BYMONTH=5;BYMONTHDAY=1
  mothers: BYMONTH=5;BYDAY=2SU
  memorial: BYMONTH=5;BYDAY=-1MO
  children: BYMONTH=6;BYMONTHDAY=1
  fathers: BYMONTH=6;BYDAY=3SU
  fathers_south: BYMONTH=9;BYDAY=1SU
  independence: BYMONTH=7;BYMONTHDAY=4
  labor: BYMONTH=9;BYDAY=1MO
  china: BYMONTH=10;BYMONTHDAY=1
  halloween: BYMONTH=10;BYMONTHDAY=31
  bonfire: BYMONTH=11;BYMONTHDAY=5
  thanksgiving: BYMONTH=11;BYDAY=4TH
  thanksgiving_canada: BYMONTH=10;BYDAY=2MO
  christmas_eve: BYMONTH=12;BYMONTHDAY=24
  christmas: BYMONTH=12;BYMONTHDAY=25
  boxing: BYMONTH=12;BYMONTHDAY=26
  new_years_eve: BYMONTH=12;BYMONTHDAY=31
  lunar_new_year: [2026-02-17, 2027-02-06, 2028-01-26, 2029-02-13, 2030-02-03]
  dragon_boat: [2026-06-19, 2027-06-09, 2028-05-28, 2029-06-16, 2030-06-05]
  mid_autumn: [2026-09-25, 2027-09-15, 2028-10-03, 2029-09-22, 2030-09-12]
# By the home's country: the holiday that a name means there.
at_home:
  GB: {mothers: mothering}
  IE: {mothers: mothering}
  CA: {thanksgiving: thanksgiving_canada}
  AU: {fathers: fathers_south}
  NZ: {fathers: fathers_south}
