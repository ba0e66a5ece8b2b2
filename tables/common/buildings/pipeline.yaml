name: Pipeline
layout: span
text:
  - A silver pipe as tall as a person runs dead straight across the land.
  - Yellow markers lead along a cleared strip to a small fenced station.
  - The grass is black for a long way below the pipe.
passage: {like: path}
rooms:
  track: {name: Service road}
  pipe:
    name: Pipe run
    size: huge
    outdoors: true
    furniture: [barrier aisles]
    text:
      - The pipe stands on trestles, and knocks now and then.
      - Muddy footprints run along the top of the pipe, out of reach.
      - Miles and warnings are painted along the steel by those who have followed it.
    secret:
      - An inspection hatch is loose. The pipe is dry, and can be crawled for miles.
  tap:
    name: Illegal tap
    size: large
    outdoors: true
    furniture: [barrel scattered, 1 truck walls]
    text:
      - A garden faucet has been welded to the pipe, over a black pond.
      - Jugs and drums stand in line, with a price list.
      - The ground is burned to glass around a ragged hole.
    loot: [2d6 Fuel]
    hazard:
      - Ground soaked in fuel
  pumps:
    name: Pump house
    size: medium
    windows: false
    beside: pipe
    furniture: [2-3 pump centre, 1 machine back]
    text:
      - Red valve wheels stand in a row, chained together.
      - One gauge still shows pressure.
      - Ear defenders hang on a hook, in the silence.
    loot: [Pipe Wrench (d6), d6 Fuel]
  control: {behind: pumps}
