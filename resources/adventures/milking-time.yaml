# The adventure on the welcome page. Hexes and times are counted from its start.
format: 1
game: the-dead-are-coming
title: Milking Time
blurb: One evening for four ready survivors, at the only place where the lights still burn. It teaches
  the program as you play.
pages:
- id: 1
  title: Milking Time
  about: {kind: note}
  public: |-
    Pike's Mill has four days of insulin left, and six people who live on it. It all comes from Sallow Dairy, the only place in the county where the lights still burn. Teo and Rosa went for more, twelve days ago.

    Just now the radio woke, and it was Teo. You are already on the road.
  private: |-
    **Start here.** The players hear the text above. This one is yours.

    1. Give out [[Ines]], [[Dutch]], [[June]] and [[Sam]]. Each name leads to a reason for going. **Party > Sheet** prints their sheets.
    2. Click **Player screen**, the last button at the top right, and drag the window that opens to the TV. It gets no secrets.
    3. Read the text above aloud. Then open [[Teo's message]] and click **Show players**.
    4. Read [[What is going on]], which takes a minute.
    5. Open [[Creamery Road]], and set off.

    Lines in *italics*, on later pages, teach the program. Nothing needs saving, and Ctrl+Z takes back any step: roll this d6, see it in the log, and undo it.
- id: 2
  title: What is going on
  about: {kind: note}
  private: |-
    The dairy's power comes from eight of the dead, yoked to the milking carousel. They walk because somebody alive sits in a cage just ahead of them. They wear out, and visitors who cannot pay replace them. The insulin is real, and five settlements live on it.

    - [[Marit Sallow]] wants the wheel mended, and the cage filled.
    - [[Teo]] is in the cage. He wants it all burned.
    - [[Cobb]] wants the insulin in his truck before either gets their way.

    There is one battery, which Marit and Cobb both need, and one drum of diesel, which Cobb and Teo both need.

    **Time.** [[The bearing]] seizes 21 hours after the start. [[Creamery Road]] takes 18, which leaves 18 turns at most in [[Sallow Dairy]]. That is too few to see and search everything.

    **Endings.** [[The wheel turns]], [[The truck leaves]], [[The dairy burns]] or [[The wheel breaks]]. If the players find a fifth, let it cost something too.

    **With another party,** share out four ties: Teo's kin, the wheel's builder with the Spare Bearing, a sick child's parent, and Cobb's old partner. The 21 hours run from the import.
- id: 3
  title: Creamery Road
  about: {kind: note}
  private: |-
    Three hexes east, at six hours each. Say plainly that if they stop to sleep, they will be too late.

    *In the **Map** tab, click the hex called Sallow Dairy, then **Travel one watch** on its card. The log has the encounter check, and offers that you may ignore. If they stop short, play whatever stopped them and click again: the button may now say **Finish the watch**. Come back to this page at each new hex.*

    ## 1. Tanker Bend
    **Read:** A milk tanker lies across the road. The driver is still walking his dog. Both have been dead for a year, and the dog has seen you.

    *Click **Start it** in the log. The lit row is acting: click its weapon, then a target, then **Next**. The dead attack in the same way. Click **End** when it is over, then **Rest > Short Rest** if anyone is hurt.*

    ## 2. Churn Ford
    **Read:** The bridge is down, and a rope is strung across the river. On the far bank is a shelf of boots, in pairs, under a sign: FREE TO WALKERS.

    Crossing is a DEX save. Whoever fails is dragged over the stones for d4 damage. Ines knows the red boots: they are Rosa's.

    *Click the underlined save, and choose who makes it. For damage, click their HP bar, type the number and press Enter.*

    ## 3. Sallow Dairy
    **Read:** Every window is lit. You had forgotten the colour. Under the hum of it, something squeals, once every twenty seconds.

    They can walk into the yard, or follow the stream to a culvert behind it.

    *Click **Enter** on the hex's card for the yard. For the culvert, pick room 10 in the **Site** tab and click **Enter here**.*
- id: 4
  title: The wheel turns
  about: {kind: note}
  public: The squeal is gone, and the lights burn steady. Marit counts a winter's vials into your bag
    and makes you sign for them. From the gate you can hear the wheel going round, and someone inside
    it, singing to keep awake.
  private: |-
    **It takes** the Spare Bearing and three turns in the [[7 Gear Room (Sallow Dairy)|Gear Room]], with the battery in place to hold the brake. Without Dutch it takes five. Cobb goes for the battery in the second, and the work goes on while the others deal with him. If [[The bearing]] fills on the last turn of work, the repair wins, with seconds to spare. If it fills sooner, [[The wheel breaks]].

    **It costs** someone for the cage: Teo, one of the party, or Marit herself. Unless the party stays to hunt the dead for her, she goes on using visitors. Teo will be back with matches.

    All five settlements get their insulin.

    *Click **+ Turn** for each turn of work. Then open [[The bearing]] and click **Cancel it**. **Show players**, on this page, puts the ending on the TV.*

    ## When they leave
    Ask each player what their survivor tells Pike's Mill. That ends the adventure.

    *For an account to show or send them, click the three dots at the top of the **Journal** tab, then **This evening's recap**. To play on, click **Leave** in the **Site** tab and travel home. Next time, choose **Campaign > Start a new evening**.*
- id: 5
  title: The truck leaves
  about: {kind: note}
  public: In the mirror the windows go out, all together. The crates chime at every pothole. Cobb is already
    working out what a vial will fetch in February.
  private: |-
    **It takes** the Truck Battery, the Diesel Drum and the Insulin Crates, brought to the [[8 Loading Bay (Sallow Dairy)|Loading Bay]], and a turn to load. Say that the battery should come last, since the pins hold for only two turns without it. Marit fights for them. The dead come off the wheel as the engine starts: each survivor makes a DEX save to get aboard, or is left with them for a round.

    **It costs** the other four settlements, who must now pay Cobb's price or the party's. The truck keeps a year's insulin cold for as long as someone finds it fuel. Nobody will make more.

    *Open [[The bearing]] and click **Cancel it**. **Show players**, on this page, puts the ending on the TV.*

    ## When they leave
    Ask each player what their survivor tells Pike's Mill. That ends the adventure.

    *For an account to show or send them, click the three dots at the top of the **Journal** tab, then **This evening's recap**. To play on, click **Leave** in the **Site** tab and travel home. Next time, choose **Campaign > Start a new evening**.*
- id: 6
  title: The dairy burns
  about: {kind: note}
  public: The wheel goes round twice more, burning, and stops. Teo says eight names. Behind you the county
    is dark from end to end, like everywhere else.
  private: |-
    **It takes** the Diesel Drum, emptied in the [[6 Parlour (Sallow Dairy)|Parlour]], and a turn. Marit and Cobb both fight to stop it. Whoever lights it makes a DEX save or takes d6 damage.

    **It costs** the insulin. What they carry home lasts a month. What they first sink in the [[11 Spring House (Sallow Dairy)|Spring House]] lasts all five settlements half a year. If Marit lives, she could start again at the mill, on water power, by then or a little too late. Pike's Mill would have to take her in.

    *Open [[The bearing]] and click **Cancel it**. **Show players**, on this page, puts the ending on the TV.*

    ## When they leave
    Ask each player what their survivor tells Pike's Mill. That ends the adventure.

    *For an account to show or send them, click the three dots at the top of the **Journal** tab, then **This evening's recap**. To play on, click **Leave** in the **Site** tab and travel home. Next time, choose **Campaign > Start a new evening**.*
- id: 7
  title: The wheel breaks
  about: {kind: note}
  public: The squeal climbs, and stops. The lights go brown, then out. In the quiet you hear eight pins
    drop on concrete, one after another.
  private: |-
    **It happens** when [[The bearing]] is full, or two turns after the battery is taken. A repair that ends on that very turn wins instead: [[The wheel turns]]. Otherwise the dead come off the wheel, and hunt the nearest voice. In the open the party loses this fight two times in three, so say that they can run, or hold a door.

    **It costs** Teo, if he is still in the cage and nobody comes within three rounds. Marit dies at the cold room's door unless she is dragged away. The insulin lasts a month, or half a year in the spring.

    If the party is still on the road, they find all this over, and Cobb on the roof.

    *Click **Show players**. Then open [[The bearing]], and click **Play it** beside its encounter, and **Cancel it**. Click **End** once they have won or got away, and let them fetch what and whom they dare.*

    ## When they leave
    **Read:** Nothing hums. Behind you the dairy is one more dark building, and the cold is already going out of it. You count the vials, and then the people, and start for home.

    Ask each player what their survivor tells Pike's Mill. That ends the adventure.

    *For an account to show or send them, click the three dots at the top of the **Journal** tab, then **This evening's recap**. To play on, click **Leave** in the **Site** tab and travel home. Next time, choose **Campaign > Start a new evening**.*
- id: 8
  title: Teo's message
  about: {kind: handout}
  public: |-
    Nobody is hurt, so tell Ines not to fuss.

    Our main bearing is going, and has twenty-one hours left.

    Marit says that if the power stops, the insulin spoils.

    If Dutch brings a spare, she will pay a winter's supply.

    Leave now, and do not stop to sleep.

    Keep to the capitals down the side, Ines, like our old game.
  private: |-
    The first letters spell NO MILK. Marit was standing over him. Let the players find it, or give it to Ines for a WIL save when the mugs come out.

    *It stays on the TV until time passes, or you click **Back to play**. **Back**, above this page, returns to [[Milking Time]].*
- id: 9
  title: The herd book
  about: {kind: handout}
  public: |-
    No. 1 and 2. Found dead. Walked 40 days.

    No. 3. Peter Sallow. Bitten. He offered.

    No. 4 to 8. Dying anyway.

    No. 9 to 11. Could not pay.

    No. 12. Rosa. Asked questions. Good strong walker.

    No. 13. Teo. Cage. Yoke him Friday.

    No. 14 to 17. Expected tonight.

    Alive this month on our insulin: 61. Sixty-one. SIXTY-ONE.
  private: |-
    Numbers 14 to 17 are the party. Every figure is true.

    *Click **Show players**. If only one survivor reads it, click **Slip** to copy or print it for that player.*
- id: 10
  title: The bearing
  about: {kind: countdown, due: 66600, every: 1800, encounter: 41, is_public: true}
  private: |-
    A segment fills every half hour, from 18½ hours after the start. The log gives you each of these as it comes.

    - At 2: The lights flicker.
    - At 4: The floor shakes.
    - At 5: There is smoke. [[Cobb]] makes his move, if he is free to: he goes for the battery in [[7 Gear Room (Sallow Dairy)]]. Two turns after he takes it, [[The wheel breaks]].
    - At 6: The bearing seizes. Open [[The wheel breaks]]. But a repair that ends on this turn wins.

    *It is in Coming up, under the tracker, and on the TV. The clock fills it. Click its **+** when someone jams or jolts the wheel. While the cage is empty, **Ticks every** should be 2 turns, not 3.*
- id: 11
  title: Sallow Dairy
  about:
    kind: site
    hex: [3, 0]
    rooms: [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22]
    floors:
    - {}
    openings:
    - number: 1
      room: 2
      beyond: 1
      state: open
      at: [[2.9, 15.0], [2.1, 15.0]]
    - number: 2
      room: 2
      beyond: 3
      at: [[5.0, 13.1], [5.0, 13.9]]
    - number: 3
      room: 2
      beyond: 4
      at: [[2.1, 10.0], [2.9, 10.0]]
    - number: 4
      room: 3
      beyond: 4
      at: [[5.0, 7.9], [5.0, 7.1]]
    - number: 5
      room: 4
      beyond: 5
      state: locked
      at: [[2.1, 5.0], [2.9, 5.0]]
    - number: 6
      room: 3
      beyond: 6
      at: [[8.0, 6.1], [8.0, 6.9]]
    - number: 7
      room: 3
      beyond: 7
      at: [[8.0, 13.1], [8.0, 13.9]]
    - number: 8
      room: 6
      beyond: 7
      at: [[11.9, 11.0], [11.1, 11.0]]
    - number: 9
      room: 7
      beyond: 8
      at: [[15.0, 12.1], [15.0, 12.9]]
    - number: 10
      room: 8
      beyond: 1
      state: open
      at: [[19.9, 15.0], [19.1, 15.0]]
    - number: 11
      room: 6
      beyond: 9
      state: barricaded
      at: [[17.0, 6.1], [17.0, 6.9]]
    - number: 12
      room: 8
      beyond: 9
      at: [[18.1, 9.0], [18.9, 9.0]]
    - number: 13
      room: 9
      beyond: 10
      at: [[19.1, 2.0], [19.9, 2.0]]
    - number: 14
      room: 10
      beyond: 11
      state: open
      at: [[10.0, 1.9], [10.0, 1.1]]
    - number: 15
      room: 5
      beyond: 11
      state: secret
      at: [[5.0, 2.1], [5.0, 2.9]]
    - number: 16
      room: 10
      state: open
      at: [[23.0, 0.1], [23.0, 0.9]]
    - number: 17
      room: 1
      state: open
      at: [[11.9, 19.0], [11.1, 19.0]]
    - number: 18
      room: 2
      kind: window
      at: [[0.0, 14.3], [0.0, 13.5]]
    - number: 19
      room: 4
      kind: window
      at: [[0.0, 8.6], [0.0, 7.8]]
    - number: 20
      room: 7
      beyond: 1
      kind: window
      at: [[11.9, 15.0], [11.1, 15.0]]
    - number: 21
      room: 9
      kind: window
      at: [[23.0, 5.1], [23.0, 5.9]]
    - number: 22
      room: 8
      kind: window
      at: [[23.0, 11.1], [23.0, 11.9]]
    encounters: Dairy Encounters
    omens: Dairy Omens
  public: A brick dairy with an eight-sided milking parlour, and a light in every window.
  private: |-
    The front way is the yard. The back way is the culvert, which leads by a secret door to the insulin.

    While the wheel turns, Marit stays near the kitchen and Cobb near his truck. See [[What is going on]].

    *Click **Plan**. Each room's card has what to read aloud, and what to keep to yourself.*
- id: 12
  title: 1 Yard (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 1
    name: Yard
    shape:
      outline: [[0.0, 15.0], [23.0, 15.0], [23.0, 19.0], [0.0, 19.0]]
      furniture:
      - [barrel, [0.4, 18.0, 0.6, 0.6], 0]
      - [barrel, [1.1, 18.0, 0.6, 0.6], 0]
      - [barrel, [0.7, 17.3, 0.6, 0.6], 0]
      - [bench, [3.5, 15.2, 1.6, 0.4], 0]
      - [well, [20.9, 17.0, 1.2, 1.2], 0]
      - [barrier, [7.0, 18.4, 2.0, 0.4], 0]
      - [barrier, [14.0, 18.4, 2.0, 0.4], 0]
      is_outdoors: true
      is_paved: true
  public: Swept concrete under a floodlight. The kitchen door is ajar, and a truck's nose pokes from the
    loading bay. There is no smell of cows.
  private: |-
    Marit calls them in to the kitchen. Cobb beckons from the bay. From here on, [[The bearing]] fills every third turn.

    *Click a room to read it, and again to go there, which takes a turn. **Show players** shows the text above. Scroll for the rest of a card.*
- id: 13
  title: 2 Kitchen (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 2
    name: Kitchen
    shape:
      outline: [[0.0, 10.0], [5.0, 10.0], [5.0, 15.0], [0.0, 15.0]]
      furniture:
      - [table, [1.5, 11.05, 1.6, 1.1], 0]
      - [stove, [-0.05, 10.7, 0.8, 0.6], 270]
      - [fridge, [0.05, 11.68, 0.7, 0.65], 270]
      - [sink, [0.0, 12.78, 0.6, 0.45], 270]
      - [cabinet, [3.9, 10.08, 0.8, 0.45], 0]
    loot: [4 Food, 4 Water]
  public: A kettle, a radio, a humming fridge. Four mugs of warm milk are already on the table.
  private: |-
    [[Marit Sallow]] says that Teo is working, and the bearing comes first. The milk is drugged: STR save, or sleep for three turns and wake tagged in the Holding Pen. Dutch's mug is clean.

    *The TV leaves her out until you click **Show players** in the log.*
- id: 14
  title: 3 Wash Passage (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 3
    name: Wash Passage
    shape:
      outline: [[5.0, 4.0], [8.0, 4.0], [8.0, 15.0], [5.0, 15.0]]
      furniture:
      - [locker, [7.15, 10.1, 1.2, 0.4], 90]
      - [locker, [7.15, 11.3, 1.2, 0.4], 90]
      - [sink, [5.0, 9.38, 0.6, 0.45], 270]
      - [sink, [5.0, 10.18, 0.6, 0.45], 270]
      - [shower, [5.1, 4.1, 0.8, 0.8], 0]
      - [bench, [5.7, 14.5, 1.6, 0.4], 180]
    loot: [Improvised Armor]
    items:
    - {name: Cattle Prod, die: 6, reach: short, text: 'Spend a use on a hit, and one of the dead loses
        its next round.', secret: 'A use spent on the wheel''s walkers jolts it: fill a segment of The
        bearing.', uses: 3}
  public: White tiles, a hose, a row of rubber aprons. The sleeves have been bitten through and neatly
    patched.
  private: |-
    Someone is singing hoarsely behind the parlour door. An apron is Improvised Armor.

    *Click **Search**, which takes a turn, and then **Share it out…** in the log.*
- id: 15
  title: 4 Surgery (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 4
    name: Surgery
    shape:
      outline: [[0.0, 5.0], [5.0, 5.0], [5.0, 10.0], [0.0, 10.0]]
      furniture:
      - [workbench, [-0.5, 6.25, 1.8, 0.7], 270]
      - [machine, [0.15, 8.75, 1.5, 1.1], 180]
      - [desk, [3.4, 8.95, 1.2, 0.9], 180]
      - [cabinet, [3.9, 5.08, 0.8, 0.45], 0]
    loot: [Ether, Flashlight]
  public: Glassware, a centrifuge, a tray of pigs' sweetbreads. A green ledger lies square to the edge
    of the desk.
  private: |-
    The ledger is [[The herd book]]. Marit has the key to the cold room.

    *Click the locked door to open it or force it. Forcing is loud.*
- id: 16
  title: 5 Cold Room (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 5
    name: Cold Room
    shape:
      outline: [[0.0, 0.0], [5.0, 0.0], [5.0, 5.0], [0.0, 5.0]]
      furniture:
      - [shelf, [0.3, 0.05, 1.8, 0.5], 0]
      - [shelf, [2.3, 0.05, 1.8, 0.5], 0]
      - [shelf, [-0.6, 1.55, 1.8, 0.5], 270]
      - [shelf, [-0.6, 3.45, 1.8, 0.5], 270]
      - [crate, [4.0, 4.0, 0.8, 0.8], 0]
      - [crate, [4.0, 0.7, 0.8, 0.8], 10]
    items:
    - {name: Insulin Crates, slots: 3}
  public: Your breath smokes. Three crates of vials stand on the shelves, labelled for five settlements.
    One label says Pike's Mill.
  private: |-
    A year's insulin. The east shelf swings out to the Spring House.

    *A search offers the secret door in the log.*
- id: 17
  title: 6 Parlour (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 6
    name: Parlour
    shape:
      outline: [[10.0, 2.0], [15.0, 2.0], [17.0, 4.0], [17.0, 9.0], [15.0, 11.0], [10.0, 11.0], [8.0,
          9.0], [8.0, 4.0]]
      furniture:
      - [tank, [9.0, 3.0, 7, 7], 0]
      - [cage, [14.0, 3.8, 1.2, 1.2], 45]
  public: The milking carousel is turning. Eight of the dead push it, yoked in pairs, reaching for a cage
    that hangs just ahead of them. Someone in the cage stops singing.
  private: |-
    It is [[Teo]]. Reaching the cage is a DEX save, or d6 damage. While it is empty they wrench at their pins: [[The bearing]] fills every second turn, not every third. If he is freed on the turn that fills the fourth segment, Dutch has just time for the repair. Any later, a repair that is not yet begun comes too late. Say so before they choose. Ear Tags says who is passing.

    *The sight is stressful: in the **Stress and fear** panel, click the button of the four-sided die. Once Teo is out, right-click his row, and choose **Side > Ally**. Then open [[The bearing]] and change **Ticks every** to 2 turns. The clock does the rest.*
- id: 18
  title: 7 Gear Room (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 7
    name: Gear Room
    shape:
      outline: [[8.0, 9.0], [10.0, 11.0], [15.0, 11.0], [15.0, 15.0], [8.0, 15.0]]
      furniture:
      - [machine, [12.85, 11.15, 1.5, 1.1], 0]
      - [machine, [8.45, 13.75, 1.5, 1.1], 180]
      - [workbench, [12.9, 14.25, 1.8, 0.7], 180]
      - [crate, [10.1, 11.1, 0.8, 0.8], 0]
    items:
    - {name: Truck Battery, slots: 2}
  public: A shaft comes through the wall into gears and a generator. One bearing glows dull red. A truck
    battery is wired to a board marked BRAKE AND PINS. DO NOT.
  private: Dutch knows his own work. Changing the bearing leads to [[The wheel turns]]. Two turns after
    the battery is taken, [[The wheel breaks]].
- id: 19
  title: 8 Loading Bay (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 8
    name: Loading Bay
    shape:
      outline: [[15.0, 11.0], [17.0, 9.0], [23.0, 9.0], [23.0, 15.0], [15.0, 15.0]]
      furniture:
      - [truck, [20.5, 10.9, 1.6, 3.8], 0]
      - [barrel, [15.3, 14.1, 0.6, 0.6], 0]
      - [crate, [22.0, 9.2, 0.8, 0.8], 0]
      - [crate, [21.1, 9.2, 0.8, 0.8], 15]
    loot: [3 Bullets]
    items:
    - {name: Diesel Drum, slots: 3}
  public: A refrigerated truck stands with its hood up. A man in a good coat sits on a drum of diesel,
    eating an apple.
  private: |-
    [[Cobb]] makes his offer: see [[The truck leaves]]. Teo wants the same drum: see [[The dairy burns]].

    *If talk fails, right-click Cobb's row, choose **Side > Enemy** and click **Fight**.*
- id: 20
  title: 9 Holding Pen (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 9
    name: Holding Pen
    shape:
      outline: [[15.0, 2.0], [23.0, 2.0], [23.0, 9.0], [17.0, 9.0], [17.0, 4.0]]
      furniture:
      - [barrier, [17.6, 3.4, 2.0, 0.4], 0]
      - [barrier, [19.6, 3.4, 2.0, 0.4], 0]
      - [barrier, [19.6, 7.2, 2.0, 0.4], 0]
      - [cage, [21.6, 7.6, 1.2, 1.2], 0]
      - [crate, [22.0, 2.2, 0.8, 0.8], 0]
    loot: [Rope]
  public: Steel rails, wet straw, a stack of new yokes. The worn-out ones are kept here. One wears a cardigan
    that someone has buttoned for him.
  private: |-
    The cardigan is Peter, Marit's husband. They are slow: the party can cross to any door with a DEX save each. Sleepers wake in the cage in the corner.

    *Click **Start the fight** in the log. The **Odds** tab forecasts it.*
- id: 21
  title: 10 Culvert (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 10
    name: Culvert
    shape:
      outline: [[10.0, 0.0], [23.0, 0.0], [23.0, 2.0], [10.0, 2.0]]
      furniture:
      - [rubble, [11.05, 0.15, 1.1, 0.9], 20]
      - [rubble, [20.75, 0.95, 1.1, 0.9], 160]
    loot: [2 Bullets]
    hazard: 'Slime underfoot: DEX save to run, or fall.'
  public: A brick tunnel, knee deep and very cold. Light falls through a hatch. Something ahead is standing
    quite still in the water.
  private: |-
    A courier who got out of the cage, but not far. It charges at the first light or word. The hatch opens into the Holding Pen.

    *Click **Start the fight** in the log.*
- id: 22
  title: 11 Spring House (Sallow Dairy)
  about:
    kind: room
    site: 11
    key: 11
    name: Spring House
    shape:
      outline: [[5.0, 0.0], [10.0, 0.0], [10.0, 2.0], [8.0, 4.0], [5.0, 4.0]]
      furniture:
      - [pond, [6.0, 0.2, 2.6, 1.2], 0]
    loot: [6 Water]
  public: Older than the rest. A spring fills a stone trough, so cold that it hurts your teeth. There
    are scrapes on the floor by the west wall.
  private: |-
    The wall swings into the Cold Room. Insulin sunk in the trough keeps for half a year with no power, and fire will not reach it. Marit thinks that is not enough.

    *A search offers the secret door in the log.*
people:
- id: 23
  name: Ines
  face: {emblem: syringe, colour: red}
  kind: Survivor
  side: party
  row: 23
  values: {food: 2, water: 2, hp: 5, str: 10, dex: 13, wil: 11, bullets: 4, max_hp: 5, max_str: 10, max_dex: 13,
    max_wil: 11, def: 0}
  traits: [survivor]
  items:
  - name: Heavy Pistol
    die: 6
    traits: [gun]
    reach: long
    ready: true
  - {name: Hammer, die: 4, reach: short}
  - {name: Flashlight}
  - name: Teo's harmonica
    traits: [personal]
  - name: Backpack
    slots: 0
    traits: [pack]
  pronouns: she/her
  background: Paramedic
  description: Teo is your little brother. It was your turn to go to the dairy, and you let him take it.
- id: 24
  name: Dutch
  face: {emblem: monkey-wrench, colour: gold}
  kind: Survivor
  side: party
  row: 24
  values: {food: 2, water: 2, hp: 4, str: 14, dex: 8, wil: 10, max_hp: 4, max_str: 14, max_dex: 8, max_wil: 10,
    def: 0}
  traits: [survivor]
  items:
  - {name: Axe, die: 6, ready: true}
  - {name: Improvised Armor, defense: 1, ready: true}
  - {name: Simple Tools}
  - {name: Spare Bearing}
  - name: Brass calipers
    traits: [personal]
  - name: Backpack
    slots: 0
    traits: [pack]
  pronouns: he/him
  background: Millwright
  description: You cut the gears for the dairy's generator, from a drawing, for good pay. You never asked
    what would turn them.
- id: 25
  name: June
  face: {emblem: crossbow, colour: sky}
  kind: Survivor
  side: party
  row: 25
  values: {food: 2, water: 2, hp: 4, str: 9, dex: 11, wil: 14, max_hp: 4, max_str: 9, max_dex: 11, max_wil: 14,
    def: 0}
  traits: [survivor]
  items:
  - name: Crossbow
    slots: 2
    die: 6
    traits: [bow]
    reach: long
    ready: true
  - {name: Dagger, die: 4, reach: short}
  - {name: Rope}
  - name: Pia's drawing
    traits: [personal]
  - name: Backpack
    slots: 0
    traits: [pack]
  pronouns: she/her
  background: School Bus Driver
  description: Your daughter Pia is nine, and has four days of insulin. You promised her that you would
    be back in two.
- id: 26
  name: Sam
  face: {emblem: crowbar, colour: violet}
  kind: Survivor
  side: party
  row: 26
  values: {food: 2, water: 2, hp: 6, str: 12, dex: 12, wil: 8, max_hp: 6, max_str: 12, max_dex: 12, max_wil: 8,
    def: 0}
  traits: [survivor]
  items:
  - {name: Machete, die: 6, ready: true}
  - {name: Improvised Armor, defense: 1, ready: true}
  - {name: Crowbar}
  - name: Truck key
    traits: [personal]
  - name: Backpack
    slots: 0
    traits: [pack]
  pronouns: they/them
  background: Repo Agent
  description: Your partner Cobb drove off in your refrigerated truck, and left you on a roof. It has
    been seen at the dairy.
- id: 27
  name: Marit Sallow
  face: {emblem: doctor-face, colour: white}
  kind: Extra
  side: neutral
  row: 27
  values: {hp: 5, str: 12, dex: 9, wil: 15, max_hp: 5, max_str: 12, max_dex: 9, max_wil: 15, def: 1, water: 3,
    food: 2}
  attacks:
  - name: Shotgun
    die: 8
    traits: [gun]
    reach: long
  items:
  - {name: Dairy keys}
  pronouns: she/her
  where: {page: 13}
  background: Vet
  description: A grey, upright woman in a clean apron. She looks at how you walk before she looks at your
    face.
  note: |-
    The vet who makes the insulin. Nobody else knows how.

    **Wants** the bearing changed, and then four new walkers. **Offers** a winter's supply, and warm milk. She never lies when asked directly.

    **Gives way** if she is promised the dead to yoke and volunteers for the cage, or if someone speaks kindly of Peter. She has the keys to the cold room and the cage.

    "Sixty-one people. Tell me which of them you would like to stop."
- id: 28
  name: Teo
  face: {emblem: hoodie, colour: teal}
  kind: Extra
  side: neutral
  row: 28
  values: {hp: 2, str: 6, dex: 8, wil: 8, max_hp: 2, max_str: 6, max_dex: 8, max_wil: 8, def: 0}
  pronouns: he/him
  where: {page: 17}
  background: Courier
  description: Nineteen, barefoot and hoarse, with a yellow tag in his ear.
  note: |-
    Ten days in the cage, with Rosa walking behind him.

    **Wants** Rosa stopped and the place burned, insulin and all. **Offers** what he has overheard: a shelf in the cold room swings out.

    Once free, he goes for the diesel, and the empty cage hurries [[The bearing]]. He **gives way** only if Rosa is laid to rest and nobody takes his place.

    "She still does that thing with her left foot."
- id: 29
  name: Cobb
  face: {emblem: fedora, colour: orange}
  kind: Opportunist
  side: neutral
  row: 29
  values: {hp: 3, str: 8, dex: 11, wil: 12, max_hp: 3, max_str: 8, max_dex: 11, max_wil: 12, def: 0}
  traits: [lies]
  attacks:
  - {name: Machete, die: 6}
  - name: Revolver
    die: 6
    traits: [gun]
    reach: long
  pronouns: he/him
  where: {page: 19}
  background: Trader
  description: A pleasant man in a good coat, who is glad to see you, and stands near the door.
  reminder: WIL saves to see through their lies have Disadvantage.
  note: |-
    A trader, stuck here since Marit took his battery. He knows what turns the wheel, and drinks only water.

    **Wants** the battery, the diesel and every vial. **Offers** half, and a ride home. He means a third.

    **His move:** at five segments of [[The bearing]], he takes the battery himself. Two turns later, [[The wheel breaks]]. He **gives way** to a gun, or to Sam forgiving him.

    "I came back for you, Sam. It was the wrong roof."
- id: 30
  name: Runner
  kind: Runner
  side: enemy
  row: 30
  values: {hp: 4, str: 12, dex: 12, wil: 8, max_hp: 4, max_str: 12, max_dex: 12, max_wil: 8, def: 0}
  traits: [zombie, fast]
  attacks:
  - {name: Claws, die: 6}
  - {name: Bite, die: 6}
  where: {page: 21}
  reminder: Gets two moves a round.
- id: 31
  name: Peter Sallow
  kind: Sluggish
  side: enemy
  row: 31
  values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6, max_wil: 8, def: 0}
  traits: [zombie, slow]
  attacks:
  - {name: Slam, die: 4}
  - {name: Bite, die: 6}
  where: {page: 20}
  reminder: Moves or attacks, never both in one round.
  note: Marit's husband, and the first who offered to walk. She visits him on Sundays.
  alias: Cardigan
  disguise: {emblem: shambling-zombie, colour: green}
- id: 40
  name: Yoked Pair
  kind: Yoked Pair
  side: enemy
  row: 40
  values: {hp: 4, str: 10, dex: 5, wil: 6, max_hp: 4, max_str: 10, max_dex: 5, max_wil: 6, def: 0}
  traits: [zombie, slow]
  attacks:
  - {name: Yoke, die: 6}
  where: {page: 20}
  reminder: Two of the dead, muzzled and bolted to one beam. It loses a round at any doorway.
encounters:
  '32':
    name: The tanker
    squads:
    - count: 1
      pattern:
        id: 0
        name: ''
        kind: Z Dog
        side: enemy
        row: 0
        values: {hp: 3, str: 12, dex: 12, wil: 6, max_hp: 3, max_str: 12, max_dex: 12, max_wil: 6, def: 0}
        traits: [zombie, howl, inhuman]
        attacks:
        - {name: Bite, die: 6}
        reminder: Howls once a fight, for an encounter check.
    - count: 1
      pattern:
        id: 0
        name: ''
        kind: Sluggish
        side: enemy
        row: 0
        values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6, max_wil: 8, def: 0}
        traits: [zombie, slow]
        attacks:
        - {name: Slam, die: 4}
        - {name: Bite, die: 6}
        reminder: Moves or attacks, never both in one round.
    text: The driver and his dog. The loot is in the cab. What to read and what to click is in [[Creamery
      Road]].
    loot: 2 Food, 2 Bullets
    distance: close
    place: [1, 0]
  '41':
    name: Off the wheel
    squads:
    - count: 4
      pattern:
        id: 0
        name: ''
        kind: Yoked Pair
        side: enemy
        row: 0
        values: {hp: 4, str: 10, dex: 5, wil: 6, max_hp: 4, max_str: 10, max_dex: 5, max_wil: 6, def: 0}
        traits: [zombie, slow]
        attacks:
        - {name: Yoke, die: 6}
        reminder: Two of the dead, muzzled and bolted to one beam. It loses a round at any doorway.
    text: Each pair loses a round at any doorway, so a door is worth holding. See [[The wheel breaks]].
    distance: short
hexes:
- at: [0, 0]
  hex: {terrain: farmland, label: Pike's Mill, marker: camp, roads: 2, table: Creamery Road Encounters}
- at: [1, 0]
  hex: {terrain: farmland, label: Tanker Bend, note: 'A wrecked tanker, its driver and his dog. See
      [[Creamery Road]].', roads: 20, table: Creamery Road Encounters}
- at: [2, 0]
  hex: {terrain: forest, label: Churn Ford, note: 'A rope across the river, and a shelf of boots. See
      [[Creamery Road]].', roads: 34, rivers: 9, table: Creamery Road Encounters}
- at: [3, 0]
  hex: {terrain: farmland, label: Sallow Dairy, marker: house, note: 'Every window is lit. See
      [[Creamery Road]].', roads: 16, table: Creamery Road Encounters}
- at: [1, 1]
  hex: {terrain: swamp}
- at: [2, -1]
  hex: {terrain: hills, rivers: 8}
- at: [2, 1]
  hex: {terrain: swamp, rivers: 1}
tables:
- name: Creamery Road Encounters
  group: Milking Time
  dice: d4
  rows:
  - [1, 1, ['{1d2+1} Sluggish queueing at a farm gate']]
  - [2, 2, ['1 Yoked Pair, wedged between two trees and nearly through']]
  - [3, 3, ['1 Lost Survivor from Alder Cross, going for insulin with nothing to pay']]
  - [4, 4, [1 Z Dog dragging its chain and kennel]]
  owned: true
- name: Creamery Road Omens
  group: Milking Time
  dice: d4
  rows:
  - [1, 1, ['Four bare footprints, side by side and perfectly in step']]
  - [2, 2, ['A yellow ear tag in the road, with some of the ear']]
  - [3, 3, ['An empty vial on a gatepost, with flowers in it']]
  - [4, 4, [A glow on the clouds ahead that is too steady for fire]]
  owned: true
- name: Dairy Encounters
  group: Milking Time
  dice: d4
  rows:
  - [1, 1, ['{1d2} Sluggish, drawn over the fields by the lights']]
  - [2, 2, ['1 Yoked Pair, out of the pen and coming sideways through the door']]
  - [3, 3, ['Marit, with a bucket and her shotgun, asking whether you are lost']]
  - [4, 4, ['Cobb, with wire cutters behind his back']]
  owned: true
- name: Dairy Omens
  group: Milking Time
  dice: d4
  rows:
  - [1, 1, ['The lights dip, and every footstep in the building falters with them']]
  - [2, 2, [Hot grease drips from a beam]]
  - [3, 3, ['The singing stops, then starts again from the beginning']]
  - [4, 4, ['A chain drags, one room away']]
  owned: true
- name: Ear Tags
  group: Milking Time
  dice: d8
  rows:
  - [1, 1, ['No. 5, a mail carrier, still with her bag']]
  - [2, 2, ['No. 6, an old man whose feet are wrapped in tire rubber']]
  - [3, 3, ['No. 7, in a hospital gown and a wool hat']]
  - [4, 4, ['No. 8, who sold Dutch his axe']]
  - [5, 5, ['No. 9, with an IOU pinned to his shirt']]
  - [6, 6, ['No. 10, with an empty baby sling']]
  - [7, 7, ['No. 11, who has chewed halfway through her muzzle']]
  - [8, 8, ['No. 12, Rosa, in her socks']]
  owned: true
creatures:
- name: Yoked Pair
  block:
    hp: 4
    scores: [10, 5, 6]
    attacks:
    - {name: Yoke, die: 6}
    traits: [zombie, slow]
    special: Two of the dead, muzzled and bolted to one beam. It loses a round at any doorway.
    face: {emblem: body-swapping, colour: green}
  owned: true
gear:
- name: Cattle Prod
  block: {die: 6, reach: short, text: 'Spend a use on a hit, and one of the dead loses its next round.',
    secret: 'A use spent on the wheel''s walkers jolts it: fill a segment of The bearing.', uses: 3, price: 3d6}
  owned: true
