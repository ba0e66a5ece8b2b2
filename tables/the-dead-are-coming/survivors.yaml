# Backgrounds (tens die HP, units die Resources), looks, traits and names, from The Dead Are Coming by Diogo Nogueira.
tables:
  - name: Backgrounds
    id: backgrounds
    fixed: true
    group: People and names
    dice: d66
    columns: [Background, Item A, Item B]
    rows:
      11: [Highschool Student, Fireworks, Skateboard]
      12: [Food Truck Chef, Pans, Flammable Oil]
      13: [Inmate, Chain, Dodgeball]
      14: [Hedge Hippie, Incenses, Herbs]
      15: [Carpenter, Saw, Hard Piece of Wood]
      16: [Law Enforcer, Shiny Badge, Manacles]
      21: [Pizza Delivery Person, Motorcycle, Bag Full of Coins]
      22: [Dog Walker, Dog, Rope]
      23: [Bartender, Beer Bottles, Corkscrew]
      24: [Fisher, Net, Small Boat]
      25: [Mechanic, Mid-Sized Car, Mechanic Tools]
      26: [Electrician, Bundle of Wires, Small Generator]
      31: [Lumberjack, Chainsaw (d10), Road Atlas]
      32: [Priest, Censer, Holy Book]
      33: [Taxi Driver, Old Taxi, Bolt Cutter]
      34: [Garbage Collector, Trash Hook, MP3 Player]
      35: [Comic Artist, Sketchbook, Bottles of Ink]
      36: [Sales Person, Old Catalog, Electroshock Weapon (d6 DEX)]
      41: [Dock Worker, Hook, Deck of Playing Cards]
      42: [Zookeeper, Monkey, Tranquilizer Darts]
      43: [Mail Carrier, City Map, Van]
      44: [Tour Guide, Regional Map, Walking Stick (d4)]
      45: [Teacher, Large Metal Ruler, Box of Chalk]
      46: [Farmer, Pitchfork, Sheepdog]
      51: [Engineer, City Blueprints, Measuring Tape]
      52: [Journalist, Tape Recorder, Compact Car]
      53: [Burglar, Crowbar, Grappling Hook]
      54: [Tax Collector, Large Car, Sealing Tape]
      55: [Professional Wrestler, Colorful Costume, Big Mallet (d6)]
      56: [Firefighter, Fire Resistant Coat, Megaphone]
      61: [Musician, Signed Photos, Guitar]
      62: [Magician, Box of Tricks, Pair of Doves]
      63: [Baker, Rolling Pin (d4), Portable Oven]
      64: [Boxer, Punching Bag, Boxing Gloves]
      65: [Clown, Makeup, Horn]
      66: [Soccer Star, Large Trophy (d6), Spare Uniforms]

  - name: Physical Details
    id: physical-details
    group: People and names
    dice: d66
    rows:
      11: Bow-legged
      12: Delicate Hands
      13: Calloused Hands
      14: Sharp Nails
      15: Tattooed Body
      16: Burn Scars
      21: Strange Birthmark
      22: Long Braids
      23: Dreadlocks
      24: Colorful Hair
      25: Mohawk
      26: Goatee
      31: Bald
      32: Old-Fashioned Sideburns
      33: Thin Lips
      34: Pierced Tongue
      35: Body Modification
      36: Missing Limb
      41: Acid Burns
      42: Bronze-skinned
      43: One-eyed
      44: Always Smiling
      45: Nine Fingers
      46: Gap-Toothed
      51: Full Lips
      52: Broad Nose
      53: Crooked Nose
      54: Pointy Nose
      55: Double Chin
      56: Wolfish Eyes
      61: Hairy Skin
      62: Pimply Skin
      63: Veined Skin
      64: Unruly Eyebrows
      65: Lanky Eyes
      66: Bleary Eyes

  - name: Personality Traits
    id: personality-traits
    group: People and names
    dice: d66
    rows:
      11: Adaptable
      12: Ambitious
      13: Competitive
      14: Dominating
      15: Emotional
      16: Enigmatic
      21: Fanatical
      22: Fatalistic
      23: Guileless
      24: Haughty
      25: Impressionable
      26: Lazy
      31: Loyal
      32: Malicious
      33: Non-committal
      34: Old-fashioned
      35: Pedantic
      36: Power-hungry
      41: Questioning
      42: Reserved
      43: Realistic
      44: Scrupulous
      45: Sarcastic
      46: Sensitive
      51: Tolerant
      52: Thoughtless
      53: Treacherous
      54: Uncaring
      55: Uninhibited
      56: Unpredictable
      61: Vivacious
      62: Vindictive
      63: Venomous
      64: Weak-willed
      65: Witty
      66: Wishful

  - name: Masculine Names
    id: masculine-names
    group: People and names
    dice: d100
    rows:
      1: Shawn Crossley
      2: Eric Oakes
      3: Ryan Murdock
      4: Jeffrey Bryum
      5: Stephen Zander
      6: Michael Conoly
      7: Craig Crookston
      8: Jackson Greto
      9: Cedrick Parsh
      10: Adam Harkness
      11: Amr al-'Abarta'i
      12: Baqar al-Katib
      13: Ibrahim al-Saghir
      14: Sharif al-Wasiti
      15: Yusuf al-Kabir
      16: Tahir al-Sufi
      17: Zayad al-Rumi
      18: Ghazi al-Tuluni
      19: Ghassan al-Kasrawi
      20: Umar al-Najjar
      21: Rui Moraes
      22: Eduardo da Costa
      23: Arlindo Castelo Branco
      24: Pedro Gonçalves
      25: Antônio Amaral
      26: Tiago da Mata
      27: Carlos Andrade
      28: Ricardo Cardoso
      29: Fernando da Silva
      30: Mauro de Albuquerque
      31: Li Hui
      32: Sung Jin
      33: Xie Meng
      34: Tong Kehui
      35: Hui Zhili
      36: Xiao Shisun
      37: Peng Lei
      38: Wu Haocai
      39: Chang Zhongyu
      40: Taishi Xilong
      41: Eteinne Cabot
      42: Pascal Dubois
      43: Rémy Chevalier
      44: Benoît Roux
      45: Didier Durand
      46: Gaston Leblanc
      47: Jaques Vioget
      48: Pierre Boulanger
      49: Honoré Artaud
      50: Maurice Charbonneau
      51: Jürgen Meyer
      52: Ingo Schultz
      53: Thomas Wagner
      54: Frank Krämer
      55: Daniel Malzer
      56: Dirk Köhler
      57: Andreas Müller
      58: Kai Metzner
      59: Dennis Schmidt
      60: Bernd Förster
      61: Brendan Murphy
      62: Kyle O'Sullivan
      63: Nolan Doyle
      64: Conor McCarthy
      65: Ross Campbell
      66: Owen Murray
      67: Liam O'Connor
      68: Rory O'Neil
      69: Declan Smith
      70: Aidan Gallagher
      71: Vito Ricci
      72: Carlo Caputo
      73: Franco Savino
      74: Aldo Vicenzi
      75: Franco Paolucci
      76: Nino Domenico
      77: Giorgio Zucco
      78: Pasquale Marchese
      79: Salvatore Bruno
      80: Pietro Candelora
      81: Saburo Arakawa
      82: Akira Yamamoto
      83: Koji Murata
      84: Shogo Endo
      85: Tenyu Uchida
      86: Daisuke Ueda
      87: Yukio Sugihara
      88: Motoki Nakajima
      89: Riku Tsukehara
      90: Hitoshi Takagi
      91: Boris Yegorov
      92: Ivan Kuznetsov
      93: Sergei Petrov
      94: Oleg Maltsev
      95: Alexander Gerasimov
      96: Viktor Batkin
      97: Piotr Vorapaev
      98: Mikhail Zubov
      99: Yakov Trushin
      100: Valentin Rokossovsky

  - name: Feminine Names
    id: feminine-names
    group: People and names
    dice: d100
    rows:
      1: Emma Hammill
      2: Pamela Araneo
      3: Jennifer Reeves
      4: Anna Roman
      5: Nicole Forrest
      6: Kaylene Minehan
      7: Gina Kuklenski
      8: Dora Maxson
      9: Rebecca Bullert
      10: Laticia Ahalt
      11: A'isha al-Adwani
      12: Banujah al-Badawi
      13: Faiza al-Ifriqi
      14: Hiba al-Jaludi
      15: Izza al-Basri
      16: Labna al-Darir
      17: Rabia al-Hashimi
      18: Sahla al-Isbahani
      19: Suraya al-'Attar
      20: Zyanab al-Hamdani
      21: Andreia Ferreira
      22: Natália Bernardo
      23: Lucélia Reis
      24: Paula Menezes
      25: Gabriela Garcia
      26: Letícia Lima
      27: Raquel Vasconcelos
      28: Rosangela de Sá
      29: Michelle Goés
      30: Izabela Mendes
      31: Cheng Lihua
      32: Li Mei
      33: Siu Jie
      34: Gao Luli
      35: Wong Lili
      36: Ho Paihong
      37: Leung Yiping
      38: Ko Ling
      39: Kuo Qin
      40: Ma Ya
      41: Camille Galliard
      42: Marguerite Perrault
      43: Amélie Orleans
      44: Noémi Rochefort
      45: Celine Huet
      46: Paulette Jourdain
      47: Élodie Menard
      48: Capucine Thierry
      49: Madeline Reynald
      50: Virginie Camus
      51: Christina Schreiber
      52: Sabine Meer
      53: Hanna Reimer
      54: Svenja Gerber
      55: Elke Weiss
      56: Ria Kurz
      57: Asta Lustig
      58: Verena Knopf
      59: Sacha Gebaur
      60: Geraldine Cullen
      61: Fiona Campbell
      62: Brianna Walsh
      63: Sheila Quinn
      64: Patricia Wilson
      65: Kaylee Kennedy
      66: Tracy O'Brien
      67: Ashlyn Byrne
      68: Kira Lynch
      69: Tara O'Reilly
      70: Kathleen Moore
      71: Caterina Malatesta
      72: Elena Carpino
      73: Pina Giacone
      74: Angela Amato
      75: Teresa Falcone
      76: Belina Vecchio
      77: Silvana Zabatino
      78: Lucia Maggio
      79: Enza Guerra
      80: Donna Bonaduce
      81: Ayuy Mishima
      82: Kumie Otani
      83: Yoko Yasukawa
      84: Mari Sekigawa
      85: Rie Ogura
      86: Hidemi Mishima
      87: Sanae Komiya
      88: Mizuho Hirano
      89: Fumiko Goto
      90: Namie Asai
      91: Olga Alexandrov
      92: Evgeniya Abakumov
      93: Natalya Davydov
      94: Irina Gravikov
      95: Yekaterina Smirnov
      96: Dariya Babanin
      97: Sofia Yablokov
      98: Tatyana Yurin
      99: Lyudmila Essen
      100: Svetlana Shashlov
