# How the map's terrain and the weather tables meet the rules.
rough: [swamp, hills, mountains, thick forest]
# The group of tables for a terrain; any other is Countryside.
areas: {town: Small Town, city: Big City}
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
# What can be rolled for a hex, by its group of tables.
places:
  Countryside: [Landmarks, Structures, Findings, Hazards]
  Small Town: [Places, Features, Findings, Hazards]
  Big City: [Places, Features, Findings, Hazards]
