# The shapes that puzzles can fill, and the pictures for a start and a goal.
#
# glyph  Its name in Font Awesome Free Solid, if that differs. Most figures are worked out instead.
# least  The fewest cells along its longer side at which it still reads. Without this, it is only
#        drawn, and is no shape.
# fill   What is filled in to make it solid: `nothing`, `holes` (the default), or `slits` as well.
# color  Its colour in a colour book, from publisher/page/crayons.py. It must be dark enough to show
#        with no line round it.
#
# `varied` takes the pictures in this order. A change to a shape changes the puzzles made in it.
languages: [en, de, es, fr, zh]

figures:
  circle: {least: 9, names: [Circle, Kreis, Círculo, Cercle, 圆形]}
  square: {least: 3, names: [Square, Quadrat, Cuadrado, Carré, 正方形]}
  oval: {least: 9, names: [Oval, Oval, Óvalo, Ovale, 椭圆]}
  diamond: {least: 7, names: [Diamond, Raute, Rombo, Losange, 菱形]}
  triangle: {least: 7, names: [Triangle, Dreieck, Triángulo, Triangle, 三角形]}
  hexagon: {least: 13, names: [Hexagon, Sechseck, Hexágono, Hexagone, 六边形]}
  octagon: {least: 13, names: [Octagon, Achteck, Octógono, Octogone, 八边形]}
  cross: {least: 5, names: [Cross, Kreuz, Cruz, Croix, 十字]}

pictures:
  heart: {least: 9, fill: nothing, color: red, names: [Heart, Herz, Corazón, Cœur, 爱心]}
  fish: {least: 13, color: orange, names: [Fish, Fisch, Pez, Poisson, 鱼]}
  house: {least: 9, color: red, names: [House, Haus, Casa, Maison, 房子]}
  apple: {glyph: apple-whole, least: 11, color: red, names: [Apple, Apfel, Manzana, Pomme, 苹果]}
  star: {least: 11, fill: nothing, color: amber, names: [Star, Stern, Estrella, Étoile, 星星]}
  car: {glyph: car-side, least: 25, color: red, names: [Car, Auto, Coche, Voiture, 汽车]}
  dog: {least: 15, color: brown, names: [Dog, Hund, Perro, Chien, 狗]}
  tree: {least: 17, fill: nothing, color: green, names: [Tree, Baum, Árbol, Arbre, 树]}
  ghost: {least: 11, fill: nothing, color: violet, names: [Ghost, Gespenst, Fantasma, Fantôme, 幽灵]}
  ice-cream: {least: 17, color: rose, names: [Ice cream, Eis, Helado, Glace, 冰淇淋]}
  cat: {least: 17, color: orange, names: [Cat, Katze, Gato, Chat, 猫]}
  crown: {least: 15, color: amber, names: [Crown, Krone, Corona, Couronne, 王冠]}
  shirt: {least: 11, color: blue, names: [T-shirt, T-Shirt, Camiseta, Tee-shirt, T恤]}
  rocket: {least: 19, fill: nothing, color: red, names: [Rocket, Rakete, Cohete, Fusée, 火箭]}
  cloud: {least: 17, color: blue, names: [Cloud, Wolke, Nube, Nuage, 云]}
  horse: {least: 17, color: brown, names: [Horse, Pferd, Caballo, Cheval, 马]}
  bell: {least: 11, fill: slits, color: amber, names: [Bell, Glocke, Campana, Cloche, 铃铛]}
  sailboat: {least: 15, color: blue, names: [Sailing boat, Segelboot, Velero, Voilier, 帆船]}
  egg: {least: 21, color: amber, names: [Egg, Ei, Huevo, Œuf, 蛋]}
  tower: {glyph: chess-rook, least: 11, fill: slits, color: slate, names: [Tower, Turm, Torre, Tour, 塔楼]}
  dove: {least: 21, color: blue, names: [Dove, Taube, Paloma, Colombe, 鸽子]}
  moon: {least: 11, color: amber, names: [Moon, Mond, Luna, Lune, 月亮]}
  truck: {least: 23, color: blue, names: [Truck, Lastwagen, Camión, Camion, 卡车]}
  gem: {least: 11, color: teal, names: [Gem, Edelstein, Gema, Pierre précieuse, 宝石]}
  snowman: {least: 15, color: blue, names: [Snowman, Schneemann, Muñeco de nieve, Bonhomme de neige, 雪人]}
  cup: {glyph: mug-saucer, least: 15, fill: nothing, color: teal, names: [Cup, Tasse, Taza, Tasse, 杯子]}
  plane: {least: 15, color: blue, names: [Plane, Flugzeug, Avión, Avion, 飞机]}
  clover: {least: 19, fill: nothing, color: green, names: [Clover, Kleeblatt, Trébol, Trèfle, 四叶草]}
  tooth: {least: 11, color: blue, names: [Tooth, Zahn, Diente, Dent, 牙齿]}
  frog: {least: 19, color: green, names: [Frog, Frosch, Rana, Grenouille, 青蛙]}
  trophy: {least: 13, color: amber, names: [Trophy, Pokal, Trofeo, Trophée, 奖杯]}
  sun: {least: 21, color: amber, names: [Sun, Sonne, Sol, Soleil, 太阳]}
  key: {least: 13, fill: nothing, color: amber, names: [Key, Schlüssel, Llave, Clé, 钥匙]}
  robot: {least: 19, fill: nothing, color: slate, names: [Robot, Roboter, Robot, Robot, 机器人]}
  drop: {glyph: droplet, least: 11, color: blue, names: [Drop, Tropfen, Gota, Goutte, 水滴]}
  bird: {glyph: crow, least: 19, color: blue, names: [Bird, Vogel, Pájaro, Oiseau, 小鸟]}
  mitten: {least: 23, fill: slits, color: red, names: [Mitten, Fäustling, Manopla, Moufle, 手套]}
  umbrella: {least: 17, color: red, names: [Umbrella, Regenschirm, Paraguas, Parapluie, 雨伞]}
  bone: {least: 15, color: orange, names: [Bone, Knochen, Hueso, Os, 骨头]}
  tent: {least: 15, color: orange, names: [Tent, Zelt, Tienda de campaña, Tente, 帐篷]}
  beetle: {glyph: bug, least: 19, color: red, names: [Beetle, Käfer, Escarabajo, Scarabée, 甲虫]}
  bulb: {glyph: lightbulb, least: 13, fill: slits, color: amber, names: [Light bulb, Glühbirne, Bombilla, Ampoule, 灯泡]}
  bus: {least: 15, fill: nothing, color: red, names: [Bus, Bus, Autobús, Bus, 公交车]}
  lemon: {least: 21, color: amber, names: [Lemon, Zitrone, Limón, Citron, 柠檬]}
  jigsaw: {glyph: puzzle-piece, least: 17, color: violet, names: [Jigsaw piece, Puzzleteil, Pieza de puzle, Pièce de puzzle, 拼图]}
  shield: {least: 13, color: blue, names: [Shield, Schild, Escudo, Bouclier, 盾牌]}
  hippo: {least: 23, color: violet, names: [Hippo, Nilpferd, Hipopótamo, Hippopotame, 河马]}
  hourglass: {least: 11, color: amber, names: [Hourglass, Sanduhr, Reloj de arena, Sablier, 沙漏]}
  guitar: {least: 19, color: brown, names: [Guitar, Gitarre, Guitarra, Guitare, 吉他]}
  leaf: {least: 25, color: green, names: [Leaf, Blatt, Hoja, Feuille, 叶子]}
  padlock: {glyph: lock, least: 11, fill: nothing, color: amber, names: [Padlock, Vorhängeschloss, Candado, Cadenas, 挂锁]}
  dragon: {least: 25, color: green, names: [Dragon, Drache, Dragón, Dragon, 龙]}
  bread: {glyph: bread-slice, least: 25, color: amber, names: [Bread, Brot, Pan, Pain, 面包]}
  flag: {least: 13, color: red, names: [Flag, Fahne, Bandera, Drapeau, 旗子]}
  train: {least: 15, fill: nothing, color: teal, names: [Train, Zug, Tren, Train, 火车]}
  hand: {least: 19, color: violet, names: [Hand, Hand, Mano, Main, 手]}
  carrot: {least: 19, fill: slits, color: orange, names: [Carrot, Karotte, Zanahoria, Carotte, 胡萝卜]}
  lightning: {glyph: bolt, least: 15, color: amber, names: [Lightning, Blitz, Rayo, Éclair, 闪电]}
  pony: {glyph: horse-head, least: 25, color: brown, names: [Pony, Pony, Poni, Poney, 小马]}
  camera: {least: 15, fill: nothing, color: slate, names: [Camera, Kamera, Cámara, Appareil photo, 相机]}
  music: {least: 13, color: violet, names: [Music, Musik, Música, Musique, 音符]}
  tractor: {least: 23, fill: nothing, color: red, names: [Tractor, Traktor, Tractor, Tracteur, 拖拉机]}
  flask: {least: 11, color: teal, names: [Flask, Glaskolben, Matraz, Fiole, 烧瓶]}
  seedling: {least: 15, color: green, names: [Seedling, Keimling, Brote, Pousse, 幼苗]}
  cog: {glyph: gear, least: 15, fill: nothing, color: slate, names: [Cog, Zahnrad, Engranaje, Engrenage, 齿轮]}
  bottle: {glyph: wine-bottle, least: 17, color: green, names: [Bottle, Flasche, Botella, Bouteille, 瓶子]}
  magnet: {least: 11, fill: slits, color: red, names: [Magnet, Magnet, Imán, Aimant, 磁铁]}
  anchor: {least: 21, fill: nothing, color: slate, names: [Anchor, Anker, Ancla, Ancre, 锚]}
  palette: {least: 15, fill: nothing, color: rose, names: [Palette, Palette, Paleta, Palette, 调色板]}
  spanner: {glyph: wrench, least: 15, color: slate, names: [Spanner, Schraubenschlüssel, Llave inglesa, Clé plate, 扳手]}
  helicopter: {least: 23, color: red, names: [Helicopter, Hubschrauber, Helicóptero, Hélicoptère, 直升机]}
  basket: {glyph: basket-shopping, least: 19, fill: nothing, color: orange, names: [Basket, Korb, Cesta, Panier, 篮子]}
  snowflake: {least: 25, color: blue, names: [Snowflake, Schneeflocke, Copo de nieve, Flocon, 雪花]}

  ball: {glyph: futbol, color: coal, names: [Ball, Ball, Pelota, Ballon, 足球]}
  bicycle: {color: red, names: [Bicycle, Fahrrad, Bicicleta, Vélo, 自行车]}
  cake: {glyph: cake-candles, color: rose, names: [Cake, Torte, Tarta, Gâteau, 蛋糕]}
  castle: {glyph: chess-rook, color: slate, names: [Castle, Burg, Castillo, Château, 城堡]}
  child: {glyph: child-reaching, color: violet, names: [Child, Kind, Niño, Enfant, 孩子]}
  cow: {color: brown, names: [Cow, Kuh, Vaca, Vache, 奶牛]}
  door: {glyph: door-open, color: brown, names: [Door, Tür, Puerta, Porte, 门]}
  earth: {glyph: earth-americas, color: blue, names: [Earth, Erde, Tierra, Terre, 地球]}
  astronaut: {glyph: user-astronaut, color: teal, names: [Astronaut, Astronaut, Astronauta, Astronaute, 宇航员]}
  battery: {glyph: battery-full, color: green, names: [Battery, Batterie, Pila, Pile, 电池]}
  gift: {color: red, names: [Present, Geschenk, Regalo, Cadeau, 礼物]}
  hiker: {glyph: person-hiking, color: brown, names: [Hiker, Wanderer, Excursionista, Randonneur, 徒步者]}
  hospital: {color: red, names: [Hospital, Krankenhaus, Hospital, Hôpital, 医院]}
  ambulance: {glyph: truck-medical, color: red, names: [Ambulance, Krankenwagen, Ambulancia, Ambulance, 救护车]}
  letter: {glyph: envelope, color: blue, names: [Letter, Brief, Carta, Lettre, 信]}
  mountain: {glyph: mountain-sun, color: green, names: [Mountain, Berg, Montaña, Montagne, 山]}
  runner: {glyph: person-running, color: orange, names: [Runner, Läufer, Corredor, Coureur, 跑步者]}
  school: {color: red, names: [School, Schule, Escuela, École, 学校]}
  water: {color: blue, names: [Water, Wasser, Agua, Eau, 水]}
  wheat: {glyph: wheat-awn, color: amber, names: [Wheat, Weizen, Trigo, Blé, 小麦]}
  worm: {color: rose, names: [Worm, Wurm, Gusano, Ver, 虫子]}

pairs:
  - start: dog
    goal: bone
    lines:
      - Help the dog find its bone
      - Hilf dem Hund, seinen Knochen zu finden
      - Ayuda al perro a encontrar su hueso
      - Aide le chien à trouver son os
      - 帮小狗找到骨头
  - start: rocket
    goal: moon
    lines:
      - Fly the rocket to the moon
      - Flieg mit der Rakete zum Mond
      - Lleva el cohete hasta la luna
      - Conduis la fusée jusqu’à la lune
      - 让火箭飞到月亮
  - start: cat
    goal: fish
    lines:
      - Help the cat find the fish
      - Hilf der Katze, den Fisch zu finden
      - Ayuda al gato a encontrar el pez
      - Aide le chat à trouver le poisson
      - 帮小猫找到鱼
  - start: bus
    goal: school
    lines:
      - Drive the bus to school
      - Fahr den Bus zur Schule
      - Lleva el autobús a la escuela
      - Conduis le bus jusqu’à l’école
      - 把公交车开到学校
  - start: horse
    goal: carrot
    lines:
      - Help the horse find the carrot
      - Hilf dem Pferd, die Karotte zu finden
      - Ayuda al caballo a encontrar la zanahoria
      - Aide le cheval à trouver la carotte
      - 帮马儿找到胡萝卜
  - start: key
    goal: padlock
    lines:
      - Take the key to the lock
      - Bring den Schlüssel zum Schloss
      - Lleva la llave hasta el candado
      - Apporte la clé jusqu’au cadenas
      - 把钥匙送到锁那里
  - start: frog
    goal: water
    lines:
      - Help the frog hop to the pond
      - Hilf dem Frosch, zum Teich zu hüpfen
      - Ayuda a la rana a llegar al estanque
      - Aide la grenouille à rejoindre la mare
      - 帮青蛙跳到池塘
  - start: car
    goal: house
    lines:
      - Drive the car home
      - Fahr das Auto nach Hause
      - Lleva el coche a casa
      - Ramène la voiture à la maison
      - 把汽车开回家
  - start: worm
    goal: apple
    lines:
      - Help the worm reach the apple
      - Hilf dem Wurm, zum Apfel zu kommen
      - Ayuda al gusano a llegar a la manzana
      - Aide le ver à atteindre la pomme
      - 帮小虫爬到苹果那里
  - start: dragon
    goal: gem
    lines:
      - Help the dragon find its treasure
      - Hilf dem Drachen, seinen Schatz zu finden
      - Ayuda al dragón a encontrar su tesoro
      - Aide le dragon à trouver son trésor
      - 帮龙找到宝藏
  - start: child
    goal: ice-cream
    lines:
      - Find the way to the ice cream
      - Finde den Weg zum Eis
      - Encuentra el camino hasta el helado
      - Trouve le chemin jusqu’à la glace
      - 找到通往冰淇淋的路
  - start: bird
    goal: egg
    lines:
      - Help the bird get back to its egg
      - Hilf dem Vogel zurück zu seinem Ei
      - Ayuda al pájaro a volver con su huevo
      - Aide l’oiseau à retrouver son œuf
      - 帮小鸟回到它的蛋旁边
  - start: robot
    goal: battery
    lines:
      - Help the robot find its battery
      - Hilf dem Roboter, seine Batterie zu finden
      - Ayuda al robot a encontrar su pila
      - Aide le robot à trouver sa pile
      - 帮机器人找到电池
  - start: sailboat
    goal: anchor
    lines:
      - Sail the boat to its anchor
      - Segle das Boot zu seinem Anker
      - Lleva el velero hasta su ancla
      - Guide le voilier jusqu’à son ancre
      - 把帆船开到船锚那里
  - start: cow
    goal: clover
    lines:
      - Help the cow find the clover
      - Hilf der Kuh, den Klee zu finden
      - Ayuda a la vaca a encontrar el trébol
      - Aide la vache à trouver le trèfle
      - 帮奶牛找到四叶草
  - start: ghost
    goal: castle
    lines:
      - Help the ghost get back to the castle
      - Hilf dem Gespenst zurück zur Burg
      - Ayuda al fantasma a volver al castillo
      - Aide le fantôme à rentrer au château
      - 帮幽灵回到城堡
  - start: runner
    goal: trophy
    lines:
      - Help the runner win the cup
      - Hilf dem Läufer, den Pokal zu gewinnen
      - Ayuda al corredor a ganar la copa
      - Aide le coureur à gagner la coupe
      - 帮选手赢得奖杯
  - start: drop
    goal: seedling
    lines:
      - Take the water to the plant
      - Bring das Wasser zur Pflanze
      - Lleva el agua hasta la planta
      - Apporte l’eau à la plante
      - 把水送给幼苗
  - start: astronaut
    goal: earth
    lines:
      - Bring the astronaut back to Earth
      - Bring den Astronauten zurück zur Erde
      - Lleva al astronauta de vuelta a la Tierra
      - Ramène l’astronaute sur la Terre
      - 把宇航员送回地球
  - start: beetle
    goal: leaf
    lines:
      - Help the beetle reach the leaf
      - Hilf dem Käfer, zum Blatt zu kommen
      - Ayuda al escarabajo a llegar a la hoja
      - Aide le scarabée à atteindre la feuille
      - 帮甲虫爬到叶子上
  - start: tractor
    goal: wheat
    lines:
      - Drive the tractor to the field
      - Fahr den Traktor zum Feld
      - Lleva el tractor al campo
      - Conduis le tracteur jusqu’au champ
      - 把拖拉机开到田里
  - start: snowman
    goal: mitten
    lines:
      - Help the snowman find his mitten
      - Hilf dem Schneemann, seinen Handschuh zu finden
      - Ayuda al muñeco de nieve a encontrar su manopla
      - Aide le bonhomme de neige à trouver sa moufle
      - 帮雪人找到手套
  - start: hiker
    goal: tent
    lines:
      - Help the hiker find the tent
      - Hilf dem Wanderer, das Zelt zu finden
      - Ayuda al excursionista a encontrar la tienda
      - Aide le randonneur à trouver la tente
      - 帮徒步者找到帐篷
  - start: letter
    goal: door
    lines:
      - Take the letter to the door
      - Bring den Brief zur Tür
      - Lleva la carta hasta la puerta
      - Apporte la lettre jusqu’à la porte
      - 把信送到门口
  - start: hippo
    goal: water
    lines:
      - Help the hippo reach the river
      - Hilf dem Nilpferd, zum Fluss zu kommen
      - Ayuda al hipopótamo a llegar al río
      - Aide l’hippopotame à rejoindre la rivière
      - 帮河马走到河边
  - start: ambulance
    goal: hospital
    lines:
      - Drive the ambulance to the hospital
      - Fahr den Krankenwagen zum Krankenhaus
      - Lleva la ambulancia al hospital
      - Conduis l’ambulance à l’hôpital
      - 把救护车开到医院
  - start: gift
    goal: cake
    lines:
      - Take the present to the party
      - Bring das Geschenk zur Feier
      - Lleva el regalo a la fiesta
      - Apporte le cadeau à la fête
      - 把礼物送到生日会
  - start: helicopter
    goal: mountain
    lines:
      - Fly the helicopter to the mountain
      - Flieg den Hubschrauber zum Berg
      - Lleva el helicóptero a la montaña
      - Pilote l’hélicoptère jusqu’à la montagne
      - 让直升机飞到山上
  - start: dog
    goal: ball
    lines:
      - Help the dog fetch the ball
      - Hilf dem Hund, den Ball zu holen
      - Ayuda al perro a buscar la pelota
      - Aide le chien à rapporter le ballon
      - 帮小狗捡回球
  - start: bicycle
    goal: house
    lines:
      - Ride the bicycle home
      - Fahr mit dem Fahrrad nach Hause
      - Vuelve a casa en bicicleta
      - Rentre à la maison à vélo
      - 骑自行车回家
  # A season's pairs are from its set in templates/pictures, and are used only if it is asked for.
  - start: christmas/santa
    goal: christmas/christmas_tree
    lines:
      - Help Santa get to the tree
      - Bring den Weihnachtsmann zum Baum
      - Lleva a Papá Noel hasta el árbol
      - Conduis le père Noël au sapin
      - 帮圣诞老人走到圣诞树
  - start: christmas/reindeer
    goal: christmas/santa
    lines:
      - Help the reindeer find Santa
      - Bring das Rentier zum Weihnachtsmann
      - Ayuda al reno a encontrar a Papá Noel
      - Aide le renne à trouver le père Noël
      - 帮驯鹿找到圣诞老人
  - start: christmas/snowman
    goal: christmas/present
    lines:
      - Help the snowman find his gift
      - Bring den Schneemann zum Geschenk
      - Lleva al muñeco hasta su regalo
      - Conduis le bonhomme à son cadeau
      - 帮雪人找到礼物
  - start: christmas/candy_cane
    goal: christmas/stocking
    lines:
      - Put the candy cane in the stocking
      - Steck die Zuckerstange in den Strumpf
      - Mete el bastón en el calcetín
      - Mets le sucre d’orge dans la chaussette
      - 把拐杖糖放进袜子
  - start: christmas/star
    goal: christmas/christmas_tree
    lines:
      - Take the star to the tree
      - Bring den Stern zum Baum
      - Lleva la estrella al árbol
      - Porte l’étoile jusqu’au sapin
      - 把星星送到圣诞树
  - start: christmas/reindeer
    goal: christmas/bell
    lines:
      - Help the reindeer find its bell
      - Bring das Rentier zu seiner Glocke
      - Ayuda al reno a encontrar su campana
      - Aide le renne à trouver sa cloche
      - 帮驯鹿找到铃铛
  - start: halloween/ghost
    goal: halloween/pumpkin
    lines:
      - Help the ghost find the pumpkin
      - Bring das Gespenst zum Kürbis
      - Lleva al fantasma hasta la calabaza
      - Conduis le fantôme à la citrouille
      - 帮小幽灵找到南瓜
  - start: halloween/black_cat
    goal: halloween/witch_hat
    lines:
      - Help the cat find the witch’s hat
      - Bring die Katze zum Hexenhut
      - Lleva al gato hasta el sombrero
      - Aide le chat à trouver le chapeau
      - 帮黑猫找到女巫帽
  - start: halloween/bat
    goal: halloween/sweet
    lines:
      - Help the bat find its treat
      - Bring die Fledermaus zum Bonbon
      - Lleva al murciélago hasta el caramelo
      - Conduis la chauve-souris au bonbon
      - 帮蝙蝠找到糖果
  - start: halloween/spider
    goal: halloween/cauldron
    lines:
      - Lead the spider to the cauldron
      - Bring die Spinne zum Kessel
      - Lleva a la araña hasta el caldero
      - Conduis l’araignée au chaudron
      - 帮蜘蛛走到大锅
  - start: easter/rabbit
    goal: easter/easter_egg
    lines:
      - Help the bunny find the egg
      - Hilf dem Hasen, das Ei zu finden
      - Ayuda al conejo a encontrar el huevo
      - Aide le lapin à trouver l’œuf
      - 帮小兔找到彩蛋
  - start: easter/chick
    goal: easter/basket
    lines:
      - Help the chick get to the basket
      - Bring das Küken zum Korb
      - Lleva al pollito hasta la cesta
      - Conduis le poussin au panier
      - 帮小鸡走到篮子
  - start: easter/butterfly
    goal: easter/tulip
    lines:
      - Help the butterfly find the tulip
      - Bring den Schmetterling zur Tulpe
      - Lleva a la mariposa hasta el tulipán
      - Conduis le papillon à la tulipe
      - 帮蝴蝶找到郁金香
  - start: easter/lamb
    goal: easter/carrot
    lines:
      - Help the lamb find the carrot
      - Bring das Lamm zur Karotte
      - Lleva al cordero hasta la zanahoria
      - Conduis l’agneau à la carotte
      - 帮小羊找到胡萝卜
  - start: valentines/teddy
    goal: valentines/heart
    lines:
      - Help the teddy find the heart
      - Bring den Teddy zum Herzen
      - Lleva al osito hasta el corazón
      - Aide le nounours à trouver le cœur
      - 帮小熊找到爱心
  - start: valentines/dove
    goal: valentines/love_letter
    lines:
      - Help the dove find the letter
      - Bring die Taube zum Brief
      - Lleva a la paloma hasta la carta
      - Aide la colombe à trouver la lettre
      - 帮鸽子找到信
  - start: valentines/key
    goal: valentines/heart
    lines:
      - Take the key to the heart
      - Bring den Schlüssel zum Herzen
      - Lleva la llave al corazón
      - Porte la clé jusqu’au cœur
      - 把钥匙送到爱心
  - start: valentines/teddy
    goal: valentines/rose
    lines:
      - Help the teddy find the rose
      - Bring den Teddy zur Rose
      - Lleva al osito hasta la rosa
      - Aide le nounours à trouver la rose
      - 帮小熊找到玫瑰
  - start: birthday/candle
    goal: birthday/cake
    lines:
      - Take the candle to the cake
      - Bring die Kerze zum Kuchen
      - Lleva la vela al pastel
      - Porte la bougie jusqu’au gâteau
      - 把蜡烛送到蛋糕
  - start: birthday/balloon
    goal: birthday/present
    lines:
      - Take the balloon to the present
      - Bring den Ballon zum Geschenk
      - Lleva el globo al regalo
      - Porte le ballon jusqu’au cadeau
      - 把气球送到礼物旁
  - start: birthday/party_hat
    goal: birthday/ice_cream
    lines:
      - Find the way to the ice cream
      - Finde den Weg zum Eis
      - Encuentra el camino al helado
      - Trouve le chemin de la glace
      - 找到通往冰淇淋的路
