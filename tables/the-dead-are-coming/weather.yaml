# Daily weather by season, from The Dead Are Coming by Diogo Nogueira; the dangerous marks are inferred, so check them against your book.
tables:
  - name: Spring Weather
    id: spring-weather
    group: Weather
    dice: 2d6
    columns: [Weather, Travel]
    rows:
      2: [Rainstorm, dangerous]
      3-5: [Light Rain, ""]
      6-8: [Overcast, ""]
      9-11: [Bright and Sunny, ""]
      12: [Clear and Warm, ""]

  - name: Summer Weather
    id: summer-weather
    group: Weather
    dice: 2d6
    columns: [Weather, Travel]
    rows:
      2: [Thunderstorm, dangerous]
      3-5: [Sweltering Heat, dangerous]
      6-8: [Clear and Hot, ""]
      9-11: [Warm and Sunny, ""]
      12: [Clear and Warm, ""]

  - name: Fall Weather
    id: fall-weather
    group: Weather
    dice: 2d6
    columns: [Weather, Travel]
    rows:
      2: [Gale, dangerous]
      3-5: [Deluge, dangerous]
      6-8: [Cool, ""]
      9-11: [Light Rain, ""]
      12: [Clear and Crisp, ""]

  - name: Winter Weather
    id: winter-weather
    group: Weather
    dice: 2d6
    columns: [Weather, Travel]
    rows:
      2: [Snowstorm, dangerous]
      3-5: [Sleet, dangerous]
      6-8: [Freezing Cold, dangerous]
      9-11: [Overcast and Cold, ""]
      12: [Clear and Cold, ""]
