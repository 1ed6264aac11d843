# Names for time zones, beside the cities and one-zone countries that the system's tz database has.
# A state or country with several zones is listed under the one where most of its people live.
around: '^(?:over )?(?:in |on )?(?:the )?|(?: (?:standard|daylight))?(?: time)?(?: ?zone)?$'
zones:
  America/New_York: Eastern, EST, EDT, East Coast, New York City, NYC, Boston, Washington, Washington DC, DC,
    Philadelphia, Miami, Orlando, Tampa, Atlanta, Charlotte, Pittsburgh, Baltimore, Cleveland, Florida, FL, NY,
    Ohio, Michigan, Pennsylvania, Virginia, West Virginia, North Carolina, South Carolina, New Jersey,
    Massachusetts, Maine, Maryland, Connecticut, Vermont, New Hampshire, Delaware, Rhode Island, Indiana, Kentucky
  America/Chicago: Central, CST, CDT, Houston, Dallas, Austin, San Antonio, New Orleans, Nashville, Memphis,
    Minneapolis, St Louis, Kansas City, Milwaukee, Texas, TX, Illinois, Minnesota, Wisconsin, Missouri, Louisiana,
    Alabama, Tennessee, Iowa, Kansas, Oklahoma, Arkansas, Mississippi, Nebraska, North Dakota, South Dakota
  America/Denver: Mountain, MST, MDT, Salt Lake City, Albuquerque, Colorado, Utah, Montana, New Mexico, Wyoming, Idaho
  America/Phoenix: Arizona, Tucson
  America/Los_Angeles: Pacific, PST, PDT, West Coast, LA, San Francisco, San Diego, Sacramento, Seattle, Portland,
    Las Vegas, Vegas, California, CA, Oregon, Nevada, Washington State
  America/Anchorage: Alaska
  Pacific/Honolulu: Hawaii
  America/Toronto: Ottawa, Montreal, Quebec, Ontario
  America/Edmonton: Calgary, Alberta
  America/Sao_Paulo: Brazil, Rio, Rio de Janeiro, Brasilia
  America/Mexico_City: Mexico
  America/Argentina/Buenos_Aires: Argentina
  America/Santiago: Chile
  UTC: UTC, GMT, Greenwich Mean
  Etc/GMT-1: BST, British Summer
  Europe/London: UK, United Kingdom, Britain, Great Britain, England, Scotland, Wales, Manchester, Edinburgh,
    Glasgow, Liverpool, Leeds, Cardiff
  Europe/Berlin: Germany, Munich, Frankfurt, Hamburg, CET, Central European
  Europe/Madrid: Spain, Barcelona
  Europe/Lisbon: Portugal
  Europe/Rome: Milan, Venice, Florence
  Europe/Zurich: Geneva
  Europe/Amsterdam: Holland
  Europe/Kyiv: Ukraine
  Europe/Moscow: St Petersburg
  Africa/Johannesburg: Cape Town
  Asia/Dubai: UAE, Abu Dhabi
  Asia/Jerusalem: Tel Aviv
  Asia/Kolkata: Delhi, New Delhi, Mumbai, Bangalore, Chennai, Hyderabad, IST
  Asia/Karachi: Islamabad, Lahore
  Asia/Shanghai: China, Beijing, Shenzhen, Guangzhou
  Asia/Tokyo: Osaka, Kyoto
  Asia/Seoul: Korea, South Korea
  Asia/Ho_Chi_Minh: Hanoi, Ho Chi Minh City
  Australia/Sydney: Canberra
  Pacific/Auckland: New Zealand, Wellington
# These have several zones, so it answers for one city and names it.
stand_ins: {US: New York, USA: New York, America: New York, United States: New York, Canada: Toronto,
  Australia: Sydney, Russia: Moscow, Indonesia: Jakarta, Georgia: Atlanta}
