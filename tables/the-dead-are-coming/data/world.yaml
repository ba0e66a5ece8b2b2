# How the map's terrain and the weather tables meet the rules.
rough: [swamp, hills, mountains, thick forest]
# Each kind of country, with the ids of its tables. The first takes any terrain that is not listed.
areas:
  - name: Countryside
    encounters: countryside-encounters
    omens: countryside-omens
    places:
      Landmarks: countryside-landmarks
      Structures: countryside-structures
      Findings: countryside-findings
      Hazards: countryside-hazards
  - name: Small Town
    terrains: [town]
    encounters: small-town-encounters
    omens: small-town-omens
    places:
      Places: small-town-places
      Features: small-town-features
      Findings: small-town-findings
      Hazards: small-town-hazards
  - name: Big City
    terrains: [city]
    encounters: big-city-encounters
    omens: big-city-omens
    places:
      Places: big-city-places
      Features: big-city-features
      Findings: big-city-findings
      Hazards: big-city-hazards
weather:
  spring: spring-weather
  summer: summer-weather
  fall: fall-weather
  winter: winter-weather
# The first word found in a weather's name picks its icon.
skies:
  thunder: weather-lightning-rainy
  snow: weather-snowy-heavy
  sleet: weather-snowy-rainy
  light rain: weather-rainy
  rain: weather-pouring
  deluge: weather-pouring
  gale: weather-windy
  heat: sun-thermometer
  freezing: snowflake
  overcast: weather-cloudy
  cool: weather-partly-cloudy
