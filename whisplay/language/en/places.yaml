# Names for time zones, beside the cities and one-zone countries that the system's tz database has.
# A state or country with several zones is listed under the one where most of its people live.
around: '^(?:over )?(?:in |on )?(?:the )?|(?: (?:standard|daylight))?(?: time)?(?: ?zone)?$'
# Where a town's name may end and its region's begin, and how the two are said.
between: ',? +|,'
region_first: false
within: '{town}, {region}'
most_of: most of {}
zones:
  America/New_York: Eastern, EST, EDT, East Coast, New York City, NYC, Boston, Washington, Washington DC, DC,
    Philadelphia, Miami, Orlando, Tampa, Atlanta, Charlotte, Pittsburgh, Baltimore, Cleveland, Florida, Georgia, NY,
    Knoxville, Chattanooga, Buffalo, Cincinnati, Jacksonville, Raleigh,
    Ohio, Michigan, Pennsylvania, Virginia, West Virginia, North Carolina, South Carolina, New Jersey,
    Massachusetts, Maine, Maryland, Connecticut, Vermont, New Hampshire, Delaware, Rhode Island, Indiana, Kentucky
  America/Chicago: Central, CST, CDT, Houston, Dallas, Austin, San Antonio, New Orleans, Nashville, Memphis,
    Minneapolis, St Louis, Kansas City, Milwaukee, Texas,
    Pensacola, Gary, Evansville, Bowling Green, Omaha, Oklahoma City, Illinois, Minnesota, Wisconsin, Missouri, Louisiana,
    Alabama, Tennessee, Iowa, Kansas, Oklahoma, Arkansas, Mississippi, Nebraska, North Dakota, South Dakota
  America/Denver: Mountain, MST, MDT, Salt Lake City, Albuquerque, El Paso, Rapid City,
    Colorado, Utah, Montana, New Mexico, Wyoming, Idaho
  America/Phoenix: Arizona, Tucson
  America/Los_Angeles: Pacific, PST, PDT, West Coast, LA, San Francisco, San Diego, Sacramento, Seattle, Portland,
    Las Vegas, Vegas, California, Oregon, Nevada, Washington State, San Jose, Spokane, Coeur d'Alene
  America/Anchorage: Alaska
  Pacific/Honolulu: Hawaii
  America/Toronto: Ottawa, Montreal, Quebec, Ontario
  America/Vancouver: British Columbia
  America/Edmonton: Calgary, Alberta
  America/Sao_Paulo: Brazil, Rio, Rio de Janeiro, Brasilia
  America/Mexico_City: Mexico
  America/Argentina/Buenos_Aires: Argentina
  America/Santiago: Chile
  UTC: UTC, GMT, Greenwich Mean
  Etc/GMT-1: BST, British Summer
  Europe/London: UK, United Kingdom, Britain, Great Britain, England, Scotland, Wales, Manchester, Edinburgh,
    Glasgow, Liverpool, Leeds, Cardiff, Belfast, Northern Ireland, Birmingham, Bristol, Sheffield, Nottingham,
    Leicester, Bradford, Stoke-on-Trent, Newcastle upon Tyne, Stratford-upon-Avon, Southend-on-Sea, Yorkshire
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
  Africa/Abidjan: Ivory Coast
  Australia/Sydney: Canberra, New South Wales
  Australia/Brisbane: Queensland
  Australia/Perth: Western Australia, Perth WA
  Pacific/Auckland: New Zealand, NZ, Wellington, Christchurch
# These have several zones, so it answers for the city that comes first, and names it.
wide_countries:
  US: [New York, US, USA, America, United States]
  CA: [Toronto, Canada]
  AU: [Sydney, Australia]
  RU: [Moscow, Russia]
  ID: [Jakarta, Indonesia]
# What these stand for after a town.
states: {AL: Alabama, AK: Alaska, AZ: Arizona, AR: Arkansas, CA: California, CO: Colorado,
  CT: Connecticut, DE: Delaware, FL: Florida, GA: Georgia, HI: Hawaii, ID: Idaho, IL: Illinois,
  IN: Indiana, IA: Iowa, KS: Kansas, KY: Kentucky, LA: Louisiana, ME: Maine, MD: Maryland,
  MA: Massachusetts, MI: Michigan, MN: Minnesota, MS: Mississippi, MO: Missouri, MT: Montana,
  NE: Nebraska, NV: Nevada, NH: New Hampshire, NJ: New Jersey, NM: New Mexico, NY: New York,
  NC: North Carolina, ND: North Dakota, OH: Ohio, OK: Oklahoma, OR: Oregon, PA: Pennsylvania,
  RI: Rhode Island, SC: South Carolina, SD: South Dakota, TN: Tennessee, TX: Texas, UT: Utah,
  VT: Vermont, VA: Virginia, WA: Washington State, WASHINGTON: Washington State, WV: West Virginia,
  WI: Wisconsin, WY: Wyoming}
# These are states only in capitals.
mere_words: [hi, in, oh, ok, or]
# States with two zones, and their towns that lie in the lesser one.
split: {Texas: [El Paso], Florida: [Pensacola], Tennessee: [Knoxville, Chattanooga], Indiana: [Gary, Evansville],
  Kentucky: [Bowling Green], Idaho: [Coeur d'Alene], South Dakota: [Rapid City], North Dakota: [], Nebraska: [],
  Kansas: [], Michigan: [], Oregon: []}
