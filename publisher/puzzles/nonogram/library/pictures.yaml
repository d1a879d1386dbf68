# The pictures for nonograms. After a change here, run docs/make_nonograms.py and look at the result.
#
# glyph  Its name in Font Awesome Free Solid. Without this, it is in docs/nonogram_art.yaml.
# adult  It is grim or shows alcohol, so `varied` passes over it for children.
# solid  It cannot be recognised as an outline, so it is never drawn as one.
# sizes  The sides at which it is traced, since it can be recognised there. It is also offered at
#        the size of any drawing that docs/nonogram_art.yaml has of it.
#
# The pictures, the choice of sizes and the names are model-made.
languages: [en, de, es, fr, zh]

pictures:
  # Animals
  cat: {glyph: cat, sizes: [15, 20, 25], names: [Cat, Katze, Gato, Chat, 猫]}
  dog: {glyph: dog, sizes: [10, 15, 20, 25], names: [Dog, Hund, Perro, Chien, 狗]}
  horse: {glyph: horse, sizes: [10, 15, 20, 25], names: [Horse, Pferd, Caballo, Cheval, 马]}
  cow: {glyph: cow, solid: true, sizes: [25], names: [Cow, Kuh, Vaca, Vache, 奶牛]}
  frog: {glyph: frog, solid: true, sizes: [20, 25], names: [Frog, Frosch, Rana, Grenouille, 青蛙]}
  fish: {glyph: fish-fins, sizes: [10, 15, 20, 25], names: [Fish, Fisch, Pez, Poisson, 鱼]}
  dove: {glyph: dove, sizes: [20, 25], names: [Dove, Taube, Paloma, Colombe, 鸽子]}
  bird: {glyph: crow, sizes: [10, 15, 20, 25], names: [Bird, Vogel, Pájaro, Oiseau, 小鸟]}
  dragon: {glyph: dragon, solid: true, sizes: [25], names: [Dragon, Drache, Dragón, Dragon, 龙]}
  spider: {glyph: spider, solid: true, sizes: [15, 20, 25], names: [Spider, Spinne, Araña, Araignée, 蜘蛛]}
  beetle: {glyph: bug, solid: true, sizes: [15, 20, 25], names: [Beetle, Käfer, Escarabajo, Scarabée, 甲虫]}
  paw-print: {glyph: paw, sizes: [15, 20, 25], names: [Paw print, Pfotenabdruck, Huella de pata, Empreinte de patte, 爪印]}
  feather: {glyph: feather, sizes: [20, 25], names: [Feather, Feder, Pluma, Plume, 羽毛]}
  bone: {glyph: bone, sizes: [15, 20, 25], names: [Bone, Knochen, Hueso, Os, 骨头]}
  elephant: {sizes: [15, 20, 25], names: [Elephant, Elefant, Elefante, Éléphant, 大象]}
  giraffe: {sizes: [10, 15, 20, 25], names: [Giraffe, Giraffe, Jirafa, Girafe, 长颈鹿]}
  camel: {sizes: [10, 15, 20, 25], names: [Camel, Kamel, Camello, Chameau, 骆驼]}
  rabbit: {sizes: [10, 15, 20, 25], names: [Rabbit, Hase, Conejo, Lapin, 兔子]}
  mouse: {sizes: [15, 20, 25], names: [Mouse, Maus, Ratón, Souris, 老鼠]}
  pig: {sizes: [15, 20, 25], names: [Pig, Schwein, Cerdo, Cochon, 猪]}
  sheep: {sizes: [15, 20, 25], names: [Sheep, Schaf, Oveja, Mouton, 绵羊]}
  panda: {sizes: [15, 20, 25], names: [Panda, Panda, Panda, Panda, 熊猫]}
  fox: {sizes: [15, 20, 25], names: [Fox, Fuchs, Zorro, Renard, 狐狸]}
  lion: {sizes: [15, 20, 25], names: [Lion, Löwe, León, Lion, 狮子]}
  monkey: {sizes: [15, 20, 25], names: [Monkey, Affe, Mono, Singe, 猴子]}
  deer: {sizes: [15, 20, 25], names: [Deer, Hirsch, Ciervo, Cerf, 鹿]}
  squirrel: {sizes: [15, 20, 25], names: [Squirrel, Eichhörnchen, Ardilla, Écureuil, 松鼠]}
  kangaroo: {sizes: [15, 20, 25], names: [Kangaroo, Känguru, Canguro, Kangourou, 袋鼠]}
  hedgehog: {sizes: [20, 25], names: [Hedgehog, Igel, Erizo, Hérisson, 刺猬]}
  bat: {sizes: [15, 20, 25], names: [Bat, Fledermaus, Murciélago, Chauve-souris, 蝙蝠]}
  owl: {solid: true, sizes: [15, 20, 25], names: [Owl, Eule, Búho, Hibou, 猫头鹰]}
  duck: {sizes: [10, 15, 20, 25], names: [Duck, Ente, Pato, Canard, 鸭子]}
  swan: {sizes: [10, 15, 20, 25], names: [Swan, Schwan, Cisne, Cygne, 天鹅]}
  penguin: {sizes: [15, 20, 25], names: [Penguin, Pinguin, Pingüino, Manchot, 企鹅]}
  rooster: {sizes: [10, 15, 20, 25], names: [Rooster, Hahn, Gallo, Coq, 公鸡]}
  flamingo: {sizes: [15, 20, 25], names: [Flamingo, Flamingo, Flamenco, Flamant rose, 火烈鸟]}
  turtle: {solid: true, sizes: [15, 20, 25], names: [Turtle, Schildkröte, Tortuga, Tortue, 乌龟]}
  snail: {sizes: [15, 20, 25], names: [Snail, Schnecke, Caracol, Escargot, 蜗牛]}
  snake: {sizes: [15, 20, 25], names: [Snake, Schlange, Serpiente, Serpent, 蛇]}
  dinosaur: {sizes: [10, 15, 20, 25], names: [Dinosaur, Dinosaurier, Dinosaurio, Dinosaure, 恐龙]}
  whale: {sizes: [15, 20, 25], names: [Whale, Wal, Ballena, Baleine, 鲸鱼]}
  dolphin: {sizes: [15, 20, 25], names: [Dolphin, Delfin, Delfín, Dauphin, 海豚]}
  shark: {sizes: [20, 25], names: [Shark, Hai, Tiburón, Requin, 鲨鱼]}
  octopus: {sizes: [15, 20, 25], names: [Octopus, Krake, Pulpo, Pieuvre, 章鱼]}
  crab: {solid: true, sizes: [15, 20, 25], names: [Crab, Krabbe, Cangrejo, Crabe, 螃蟹]}
  jellyfish: {sizes: [15, 20, 25], names: [Jellyfish, Qualle, Medusa, Méduse, 水母]}
  seahorse: {sizes: [15, 20, 25], names: [Seahorse, Seepferdchen, Caballito de mar, Hippocampe, 海马]}
  seashell: {sizes: [15, 20, 25], names: [Seashell, Muschel, Concha, Coquillage, 贝壳]}
  butterfly: {solid: true, sizes: [15, 20, 25], names: [Butterfly, Schmetterling, Mariposa, Papillon, 蝴蝶]}
  bee: {sizes: [15, 20, 25], names: [Bee, Biene, Abeja, Abeille, 蜜蜂]}
  ladybug: {sizes: [15, 20, 25], names: [Ladybug, Marienkäfer, Mariquita, Coccinelle, 瓢虫]}
  ant: {sizes: [20, 25], names: [Ant, Ameise, Hormiga, Fourmi, 蚂蚁]}
  dragonfly: {sizes: [15, 20, 25], names: [Dragonfly, Libelle, Libélula, Libellule, 蜻蜓]}
  spider-web: {sizes: [20, 25], names: [Spider web, Spinnennetz, Telaraña, Toile d’araignée, 蜘蛛网]}

  # Food and drink
  apple: {glyph: apple-whole, sizes: [10, 15, 20, 25], names: [Apple, Apfel, Manzana, Pomme, 苹果]}
  egg: {glyph: egg, sizes: [15, 20, 25], names: [Egg, Ei, Huevo, Œuf, 鸡蛋]}
  carrot: {glyph: carrot, sizes: [20, 25], names: [Carrot, Karotte, Zanahoria, Carotte, 胡萝卜]}
  chili-pepper: {glyph: pepper-hot, sizes: [20, 25], names: [Chili pepper, Chilischote, Chile, Piment, 辣椒]}
  ice-cream: {glyph: ice-cream, sizes: [15, 20, 25], names: [Ice cream, Eis, Helado, Glace, 冰淇淋]}
  hamburger: {glyph: burger, sizes: [15, 20, 25], names: [Hamburger, Hamburger, Hamburguesa, Hamburger, 汉堡包]}
  pizza: {glyph: pizza-slice, solid: true, sizes: [15, 20, 25], names: [Pizza, Pizza, Pizza, Pizza, 比萨]}
  cookie: {glyph: cookie-bite, solid: true, sizes: [20, 25], names: [Cookie, Keks, Galleta, Biscuit, 饼干]}
  birthday-cake: {glyph: cake-candles, sizes: [15, 20, 25], names: [Birthday cake, Geburtstagstorte, Tarta de cumpleaños, Gâteau d’anniversaire, 生日蛋糕]}
  candy-cane: {glyph: candy-cane, sizes: [20, 25], names: [Candy cane, Zuckerstange, Bastón de caramelo, Sucre d’orge, 拐杖糖]}
  bowl-of-rice: {glyph: bowl-rice, sizes: [20, 25], names: [Bowl of rice, Reisschale, Cuenco de arroz, Bol de riz, 米饭]}
  cup: {glyph: mug-hot, sizes: [10, 15, 20, 25], names: [Cup, Tasse, Taza, Tasse, 杯子]}
  tankard: {glyph: beer-mug-empty, adult: true, sizes: [10, 15, 20, 25], names: [Tankard, Krug, Jarra, Chope, 啤酒杯]}
  wine-glass: {glyph: wine-glass, adult: true, sizes: [10, 15, 20, 25], names: [Wine glass, Weinglas, Copa, Verre à pied, 高脚杯]}
  bottle: {glyph: wine-bottle, adult: true, sizes: [15, 20, 25], names: [Bottle, Flasche, Botella, Bouteille, 瓶子]}
  cocktail: {glyph: martini-glass-citrus, adult: true, sizes: [15, 20, 25], names: [Cocktail, Cocktail, Cóctel, Cocktail, 鸡尾酒]}
  jar: {glyph: jar, sizes: [15, 20, 25], names: [Jar, Einmachglas, Tarro, Bocal, 罐子]}
  knife-and-fork: {glyph: utensils, sizes: [15, 20, 25], names: [Knife and fork, Messer und Gabel, Cuchillo y tenedor, Couteau et fourchette, 刀叉]}
  spoon: {glyph: spoon, sizes: [15, 20, 25], names: [Spoon, Löffel, Cuchara, Cuillère, 勺子]}
  wheat: {glyph: wheat-awn, sizes: [25], names: [Wheat, Weizen, Trigo, Blé, 小麦]}
  banana: {sizes: [15, 20, 25], names: [Banana, Banane, Plátano, Banane, 香蕉]}
  pear: {sizes: [10, 15, 20, 25], names: [Pear, Birne, Pera, Poire, 梨]}
  cherries: {sizes: [10, 15, 20, 25], names: [Cherries, Kirschen, Cerezas, Cerises, 樱桃]}
  strawberry: {solid: true, sizes: [15, 20, 25], names: [Strawberry, Erdbeere, Fresa, Fraise, 草莓]}
  grapes: {sizes: [15, 20, 25], names: [Grapes, Weintrauben, Uvas, Raisin, 葡萄]}
  pineapple: {solid: true, sizes: [20, 25], names: [Pineapple, Ananas, Piña, Ananas, 菠萝]}
  watermelon: {sizes: [15, 20, 25], names: [Watermelon, Wassermelone, Sandía, Pastèque, 西瓜]}
  pumpkin: {solid: true, sizes: [15, 20, 25], names: [Pumpkin, Kürbis, Calabaza, Citrouille, 南瓜]}
  cheese: {solid: true, sizes: [15, 20, 25], names: [Cheese, Käse, Queso, Fromage, 奶酪]}
  cupcake: {sizes: [15, 20, 25], names: [Cupcake, Cupcake, Magdalena, Petit gâteau, 纸杯蛋糕]}
  donut: {solid: true, sizes: [20, 25], names: [Donut, Donut, Rosquilla, Beignet, 甜甜圈]}
  pretzel: {sizes: [15, 20, 25], names: [Pretzel, Brezel, Pretzel, Bretzel, 椒盐卷饼]}
  lollipop: {sizes: [15, 20, 25], names: [Lollipop, Lutscher, Piruleta, Sucette, 棒棒糖]}
  candy: {sizes: [15, 20, 25], names: [Candy, Bonbon, Caramelo, Bonbon, 糖果]}
  ice-pop: {sizes: [10, 15, 20, 25], names: [Ice pop, Eis am Stiel, Polo, Glace à l’eau, 冰棍]}
  teapot: {sizes: [15, 20, 25], names: [Teapot, Teekanne, Tetera, Théière, 茶壶]}
  pot: {sizes: [10, 15, 20, 25], names: [Pot, Kochtopf, Olla, Marmite, 锅]}
  fork: {sizes: [10], names: [Fork, Gabel, Tenedor, Fourchette, 叉子]}

  # Getting about
  car: {glyph: car-side, sizes: [15, 20, 25], names: [Car, Auto, Coche, Voiture, 汽车]}
  taxi: {glyph: taxi, solid: true, sizes: [15, 20, 25], names: [Taxi, Taxi, Taxi, Taxi, 出租车]}
  bus: {glyph: bus, sizes: [10, 15, 20, 25], names: [Bus, Bus, Autobús, Bus, 公交车]}
  truck: {glyph: truck, sizes: [15, 20, 25], names: [Truck, Lastwagen, Camión, Camion, 卡车]}
  monster-truck: {glyph: truck-monster, sizes: [20, 25], names: [Monster truck, Monstertruck, Camión monstruo, Monster truck, 大脚车]}
  tractor: {glyph: tractor, sizes: [15, 20, 25], names: [Tractor, Traktor, Tractor, Tracteur, 拖拉机]}
  camper: {glyph: caravan, sizes: [15, 20, 25], names: [Camper, Wohnwagen, Caravana, Caravane, 房车]}
  motorcycle: {glyph: motorcycle, sizes: [20, 25], names: [Motorcycle, Motorrad, Moto, Moto, 摩托车]}
  bicycle: {glyph: bicycle, sizes: [20, 25], names: [Bicycle, Fahrrad, Bicicleta, Vélo, 自行车]}
  tram: {glyph: train-tram, sizes: [15, 20, 25], names: [Tram, Straßenbahn, Tranvía, Tramway, 有轨电车]}
  cable-car: {glyph: cable-car, sizes: [15, 20, 25], names: [Cable car, Seilbahn, Teleférico, Téléphérique, 缆车]}
  plane: {glyph: plane, sizes: [15, 20, 25], names: [Plane, Flugzeug, Avión, Avion, 飞机]}
  helicopter: {glyph: helicopter, sizes: [15, 20, 25], names: [Helicopter, Hubschrauber, Helicóptero, Hélicoptère, 直升机]}
  sailboat: {glyph: sailboat, sizes: [10, 15, 20, 25], names: [Sailboat, Segelboot, Velero, Voilier, 帆船]}
  ship: {glyph: ship, sizes: [20, 25], names: [Ship, Schiff, Barco, Navire, 轮船]}
  sleigh: {glyph: sleigh, sizes: [20, 25], names: [Sleigh, Schlitten, Trineo, Traîneau, 雪橇]}
  bulldozer: {glyph: snowplow, sizes: [20, 25], names: [Bulldozer, Planierraupe, Buldócer, Bulldozer, 推土机]}
  baby-carriage: {glyph: baby-carriage, sizes: [15, 20, 25], names: [Baby carriage, Kinderwagen, Cochecito, Landau, 婴儿车]}
  shopping-cart: {glyph: cart-shopping, sizes: [10, 15, 20, 25], names: [Shopping cart, Einkaufswagen, Carrito, Chariot, 购物车]}
  anchor: {glyph: anchor, sizes: [10, 15, 20, 25], names: [Anchor, Anker, Ancla, Ancre, 锚]}
  parachute: {glyph: parachute-box, sizes: [20, 25], names: [Parachute, Fallschirm, Paracaídas, Parachute, 降落伞]}
  traffic-light: {glyph: traffic-light, sizes: [10, 15, 20, 25], names: [Traffic light, Ampel, Semáforo, Feu tricolore, 红绿灯]}
  gas-pump: {glyph: gas-pump, sizes: [10, 15, 20, 25], names: [Gas pump, Zapfsäule, Surtidor, Pompe à essence, 加油机]}
  road: {glyph: road, solid: true, sizes: [15, 20, 25], names: [Road, Straße, Carretera, Route, 公路]}
  satellite-dish: {glyph: satellite-dish, sizes: [20, 25], names: [Satellite dish, Satellitenschüssel, Antena parabólica, Antenne parabolique, 卫星天线]}
  wheelchair: {glyph: wheelchair, sizes: [15, 20, 25], names: [Wheelchair, Rollstuhl, Silla de ruedas, Fauteuil roulant, 轮椅]}
  train: {solid: true, sizes: [15, 20, 25], names: [Train, Zug, Tren, Train, 火车]}
  submarine: {solid: true, sizes: [15, 20, 25], names: [Submarine, U-Boot, Submarino, Sous-marin, 潜水艇]}
  hot-air-balloon: {sizes: [15, 20, 25], names: [Hot-air balloon, Heißluftballon, Globo aerostático, Montgolfière, 热气球]}
  flying-saucer: {sizes: [15, 20, 25], names: [Flying saucer, Fliegende Untertasse, Platillo volante, Soucoupe volante, 飞碟]}
  rocket: {sizes: [10, 15, 20, 25], names: [Rocket, Rakete, Cohete, Fusée, 火箭]}
  scooter: {sizes: [10, 15, 20, 25], names: [Scooter, Roller, Patinete, Trottinette, 滑板车]}
  crane: {sizes: [15, 20, 25], names: [Crane, Kran, Grúa, Grue, 起重机]}
  arrow: {sizes: [10, 15], names: [Arrow, Pfeil, Flecha, Flèche, 箭头]}

  # Nature
  fir-tree: {glyph: tree, solid: true, sizes: [10, 15, 20, 25], names: [Fir tree, Tannenbaum, Abeto, Sapin, 松树]}
  leaf: {glyph: leaf, sizes: [20, 25], names: [Leaf, Blatt, Hoja, Feuille, 叶子]}
  seedling: {glyph: seedling, sizes: [10, 15, 20, 25], names: [Seedling, Keimling, Brote, Pousse, 幼苗]}
  lotus: {glyph: spa, sizes: [20, 25], names: [Lotus, Lotusblüte, Loto, Lotus, 莲花]}
  moon: {glyph: moon, sizes: [10, 15, 20, 25], names: [Moon, Mond, Luna, Lune, 月亮]}
  star: {glyph: star, sizes: [15, 20, 25], names: [Star, Stern, Estrella, Étoile, 星星]}
  cloud: {glyph: cloud, sizes: [15, 20, 25], names: [Cloud, Wolke, Nube, Nuage, 云]}
  rain: {glyph: cloud-rain, sizes: [15, 20, 25], names: [Rain, Regen, Lluvia, Pluie, 雨]}
  lightning: {glyph: bolt, sizes: [10, 15, 20, 25], names: [Lightning, Blitz, Rayo, Éclair, 闪电]}
  rainbow: {glyph: rainbow, sizes: [15, 20, 25], names: [Rainbow, Regenbogen, Arcoíris, Arc-en-ciel, 彩虹]}
  snowflake: {glyph: snowflake, sizes: [15, 20, 25], names: [Snowflake, Schneeflocke, Copo de nieve, Flocon, 雪花]}
  snowman: {glyph: snowman, sizes: [15, 20, 25], names: [Snowman, Schneemann, Muñeco de nieve, Bonhomme de neige, 雪人]}
  tornado: {glyph: tornado, sizes: [20, 25], names: [Tornado, Tornado, Tornado, Tornade, 龙卷风]}
  drop: {glyph: droplet, sizes: [10, 15, 20, 25], names: [Drop, Tropfen, Gota, Goutte, 水滴]}
  fire: {glyph: fire, solid: true, sizes: [20, 25], names: [Fire, Feuer, Fuego, Feu, 火]}
  comet: {glyph: meteor, solid: true, sizes: [20, 25], names: [Comet, Komet, Cometa, Comète, 彗星]}
  earth: {glyph: earth-americas, solid: true, sizes: [20, 25], names: [Earth, Erde, Tierra, Terre, 地球]}
  mushroom: {solid: true, sizes: [10, 15, 20, 25], names: [Mushroom, Pilz, Seta, Champignon, 蘑菇]}
  acorn: {sizes: [15, 20, 25], names: [Acorn, Eichel, Bellota, Gland, 橡果]}
  cactus: {sizes: [10, 15, 20, 25], names: [Cactus, Kaktus, Cactus, Cactus, 仙人掌]}
  palm-tree: {sizes: [15, 20, 25], names: [Palm tree, Palme, Palmera, Palmier, 棕榈树]}
  tree: {sizes: [10, 15, 20, 25], names: [Tree, Baum, Árbol, Arbre, 树]}
  tulip: {sizes: [10, 15, 20, 25], names: [Tulip, Tulpe, Tulipán, Tulipe, 郁金香]}
  flower: {sizes: [15, 20, 25], names: [Flower, Blume, Flor, Fleur, 花]}
  maple-leaf: {sizes: [20, 25], names: [Maple leaf, Ahornblatt, Hoja de arce, Feuille d’érable, 枫叶]}
  sun: {sizes: [15, 20, 25], names: [Sun, Sonne, Sol, Soleil, 太阳]}
  mountains: {sizes: [15, 20, 25], names: [Mountains, Berge, Montañas, Montagnes, 山]}
  planet: {solid: true, sizes: [15, 20, 25], names: [Planet, Planet, Planeta, Planète, 行星]}

  # Buildings
  house: {glyph: house, sizes: [10, 15, 20, 25], names: [House, Haus, Casa, Maison, 房子]}
  igloo: {glyph: igloo, sizes: [20, 25], names: [Igloo, Iglu, Iglú, Igloo, 冰屋]}
  tent: {glyph: campground, solid: true, sizes: [10, 15, 20, 25], names: [Tent, Zelt, Tienda de campaña, Tente, 帐篷]}
  city: {glyph: city, solid: true, sizes: [15, 20, 25], names: [City, Stadt, Ciudad, Ville, 城市]}
  church: {glyph: church, sizes: [20, 25], names: [Church, Kirche, Iglesia, Église, 教堂]}
  temple: {glyph: landmark, sizes: [10, 15, 20, 25], names: [Temple, Tempel, Templo, Temple, 神殿]}
  garage: {glyph: warehouse, sizes: [15, 20, 25], names: [Garage, Garage, Garaje, Garage, 车库]}
  pagoda: {glyph: vihara, sizes: [20, 25], names: [Pagoda, Pagode, Pagoda, Pagode, 宝塔]}
  lighthouse: {sizes: [15, 20, 25], names: [Lighthouse, Leuchtturm, Faro, Phare, 灯塔]}
  windmill: {solid: true, sizes: [20, 25], names: [Windmill, Windmühle, Molino, Moulin à vent, 风车]}
  castle: {sizes: [10, 15, 20, 25], names: [Castle, Burg, Castillo, Château, 城堡]}
  factory: {sizes: [10, 15, 20, 25], names: [Factory, Fabrik, Fábrica, Usine, 工厂]}
  eiffel-tower: {sizes: [15, 20, 25], names: [Eiffel Tower, Eiffelturm, Torre Eiffel, Tour Eiffel, 埃菲尔铁塔]}
  bridge: {sizes: [20, 25], names: [Bridge, Brücke, Puente, Pont, 桥]}
  fence: {sizes: [10, 15, 20, 25], names: [Fence, Zaun, Valla, Clôture, 栅栏]}
  well: {sizes: [15, 20, 25], names: [Well, Brunnen, Pozo, Puits, 水井]}
  birdhouse: {solid: true, sizes: [15, 20, 25], names: [Birdhouse, Vogelhaus, Casita para pájaros, Nichoir, 鸟屋]}

  # At home
  door: {glyph: door-open, sizes: [15, 20, 25], names: [Door, Tür, Puerta, Porte, 门]}
  bed: {glyph: bed, solid: true, sizes: [10, 15, 20, 25], names: [Bed, Bett, Cama, Lit, 床]}
  sofa: {glyph: couch, sizes: [15, 20, 25], names: [Sofa, Sofa, Sofá, Canapé, 沙发]}
  bathtub: {glyph: bath, sizes: [15, 20, 25], names: [Bathtub, Badewanne, Bañera, Baignoire, 浴缸]}
  shower: {glyph: shower, sizes: [20, 25], names: [Shower, Dusche, Ducha, Douche, 淋浴]}
  sink: {glyph: sink, sizes: [15, 20, 25], names: [Sink, Waschbecken, Lavabo, Lavabo, 洗手池]}
  faucet: {glyph: faucet-drip, sizes: [15, 20, 25], names: [Faucet, Wasserhahn, Grifo, Robinet, 水龙头]}
  soap-dispenser: {glyph: pump-soap, sizes: [20, 25], names: [Soap dispenser, Seifenspender, Dosificador de jabón, Distributeur de savon, 洗手液]}
  broom: {glyph: broom, sizes: [15, 20, 25], names: [Broom, Besen, Escoba, Balai, 扫帚]}
  bucket: {glyph: bucket, sizes: [15, 20, 25], names: [Bucket, Eimer, Cubo, Seau, 水桶]}
  trash-can: {glyph: trash-can, sizes: [10, 15, 20, 25], names: [Trash can, Mülleimer, Papelera, Poubelle, 垃圾桶]}
  light-bulb: {glyph: lightbulb, sizes: [15, 20, 25], names: [Light bulb, Glühbirne, Bombilla, Ampoule, 灯泡]}
  plug: {glyph: plug, sizes: [10, 15, 20, 25], names: [Plug, Stecker, Enchufe, Prise, 插头]}
  key: {glyph: key, sizes: [10, 15, 20, 25], names: [Key, Schlüssel, Llave, Clé, 钥匙]}
  padlock: {glyph: lock, sizes: [10, 15, 20, 25], names: [Padlock, Vorhängeschloss, Candado, Cadenas, 挂锁]}
  bell: {glyph: bell, sizes: [10, 15, 20, 25], names: [Bell, Glocke, Campana, Cloche, 铃铛]}
  clock: {glyph: clock, solid: true, sizes: [10, 15, 20], names: [Clock, Uhr, Reloj, Horloge, 时钟]}
  hourglass: {glyph: hourglass-half, sizes: [10, 15, 20, 25], names: [Hourglass, Sanduhr, Reloj de arena, Sablier, 沙漏]}
  thermometer: {glyph: temperature-half, sizes: [20, 25], names: [Thermometer, Thermometer, Termómetro, Thermomètre, 温度计]}
  umbrella: {glyph: umbrella, sizes: [10, 15, 20, 25], names: [Umbrella, Regenschirm, Paraguas, Parapluie, 雨伞]}
  basket: {glyph: basket-shopping, solid: true, sizes: [15, 20, 25], names: [Basket, Korb, Cesta, Panier, 篮子]}
  briefcase: {glyph: briefcase, sizes: [10, 15, 20, 25], names: [Briefcase, Aktentasche, Maletín, Mallette, 公文包]}
  gift: {glyph: gift, sizes: [10, 15, 20, 25], names: [Gift, Geschenk, Regalo, Cadeau, 礼物]}
  envelope: {glyph: envelope, solid: true, sizes: [10, 15, 20, 25], names: [Envelope, Briefumschlag, Sobre, Enveloppe, 信封]}
  piggy-bank: {glyph: piggy-bank, sizes: [20, 25], names: [Piggy bank, Sparschwein, Hucha, Tirelire, 存钱罐]}
  fire-extinguisher: {glyph: fire-extinguisher, sizes: [15, 20, 25], names: [Fire extinguisher, Feuerlöscher, Extintor, Extincteur, 灭火器]}
  battery: {glyph: battery-three-quarters, solid: true, sizes: [10, 15, 20], names: [Battery, Batterie, Pila, Pile, 电池]}
  money-bag: {glyph: sack-dollar, solid: true, sizes: [20, 25], names: [Money bag, Geldsack, Saco de dinero, Sac d’argent, 钱袋]}
  lamp: {sizes: [10, 15, 20, 25], names: [Lamp, Lampe, Lámpara, Lampe, 台灯]}
  candle: {sizes: [15, 20, 25], names: [Candle, Kerze, Vela, Bougie, 蜡烛]}
  table: {sizes: [10, 15], names: [Table, Tisch, Mesa, Table, 桌子]}
  chair: {sizes: [10, 15, 20], names: [Chair, Stuhl, Silla, Chaise, 椅子]}
  window: {sizes: [10, 15, 20], names: [Window, Fenster, Ventana, Fenêtre, 窗户]}
  stairs: {sizes: [10, 15], names: [Stairs, Treppe, Escalera, Escalier, 楼梯]}
  fridge: {sizes: [15, 20, 25], names: [Fridge, Kühlschrank, Nevera, Réfrigérateur, 冰箱]}
  washing-machine: {sizes: [15, 20, 25], names: [Washing machine, Waschmaschine, Lavadora, Lave-linge, 洗衣机]}
  iron: {sizes: [15, 20, 25], names: [Iron, Bügeleisen, Plancha, Fer à repasser, 熨斗]}
  hanger: {sizes: [15, 20, 25], names: [Hanger, Kleiderbügel, Percha, Cintre, 衣架]}
  comb: {sizes: [20], names: [Comb, Kamm, Peine, Peigne, 梳子]}
  mailbox: {sizes: [15, 20, 25], names: [Mailbox, Briefkasten, Buzón, Boîte aux lettres, 邮箱]}
  alarm-clock: {sizes: [15, 20, 25], names: [Alarm clock, Wecker, Despertador, Réveil, 闹钟]}

  # At school and at work
  book: {glyph: book, sizes: [15, 20, 25], names: [Book, Buch, Libro, Livre, 书]}
  newspaper: {glyph: newspaper, sizes: [15, 20, 25], names: [Newspaper, Zeitung, Periódico, Journal, 报纸]}
  calendar: {glyph: calendar-days, sizes: [10, 15, 20, 25], names: [Calendar, Kalender, Calendario, Calendrier, 日历]}
  paper-clip: {glyph: paperclip, sizes: [20, 25], names: [Paper clip, Büroklammer, Clip, Trombone, 回形针]}
  pushpin: {glyph: thumbtack, sizes: [15, 20, 25], names: [Pushpin, Pinnnadel, Chincheta, Punaise, 图钉]}
  scissors: {glyph: scissors, sizes: [15, 20, 25], names: [Scissors, Schere, Tijeras, Ciseaux, 剪刀]}
  pencil: {glyph: pencil, sizes: [20, 25], names: [Pencil, Bleistift, Lápiz, Crayon, 铅笔]}
  fountain-pen: {glyph: pen-nib, sizes: [20, 25], names: [Fountain pen, Füller, Pluma estilográfica, Stylo plume, 钢笔]}
  rubber-stamp: {glyph: stamp, sizes: [15, 20, 25], names: [Rubber stamp, Stempel, Sello, Tampon, 印章]}
  calculator: {glyph: calculator, sizes: [10, 15, 25], names: [Calculator, Taschenrechner, Calculadora, Calculatrice, 计算器]}
  paintbrush: {glyph: paintbrush, sizes: [20, 25], names: [Paintbrush, Pinsel, Pincel, Pinceau, 画笔]}
  paint-roller: {glyph: paint-roller, sizes: [10, 15, 20, 25], names: [Paint roller, Farbroller, Rodillo, Rouleau à peinture, 油漆滚筒]}
  palette: {glyph: palette, solid: true, sizes: [15, 20, 25], names: [Palette, Palette, Paleta, Palette, 调色板]}
  hammer: {glyph: hammer, sizes: [15, 20, 25], names: [Hammer, Hammer, Martillo, Marteau, 锤子]}
  wrench: {glyph: wrench, sizes: [10, 15, 20, 25], names: [Wrench, Schraubenschlüssel, Llave inglesa, Clé plate, 扳手]}
  screwdriver: {glyph: screwdriver, sizes: [20, 25], names: [Screwdriver, Schraubendreher, Destornillador, Tournevis, 螺丝刀]}
  gear: {glyph: gear, solid: true, sizes: [15, 20, 25], names: [Gear, Zahnrad, Engranaje, Engrenage, 齿轮]}
  magnet: {glyph: magnet, sizes: [10, 15, 20, 25], names: [Magnet, Magnet, Imán, Aimant, 磁铁]}
  magnifying-glass: {glyph: magnifying-glass, sizes: [15, 20, 25], names: [Magnifying glass, Lupe, Lupa, Loupe, 放大镜]}
  binoculars: {glyph: binoculars, sizes: [15, 20, 25], names: [Binoculars, Fernglas, Prismáticos, Jumelles, 望远镜]}
  microscope: {glyph: microscope, sizes: [15, 20, 25], names: [Microscope, Mikroskop, Microscopio, Microscope, 显微镜]}
  flask: {glyph: flask, sizes: [10, 15, 20, 25], names: [Flask, Glaskolben, Matraz, Fiole, 烧瓶]}
  scales: {glyph: scale-balanced, sizes: [15, 20, 25], names: [Scales, Waage, Balanza, Balance, 天平]}
  funnel: {glyph: filter, sizes: [10, 15, 20], names: [Funnel, Trichter, Embudo, Entonnoir, 漏斗]}
  compass: {glyph: compass, solid: true, sizes: [20, 25], names: [Compass, Kompass, Brújula, Boussole, 指南针]}
  cash-register: {glyph: cash-register, sizes: [20, 25], names: [Cash register, Kasse, Caja registradora, Caisse, 收银机]}
  stethoscope: {glyph: stethoscope, sizes: [15, 20, 25], names: [Stethoscope, Stethoskop, Estetoscopio, Stéthoscope, 听诊器]}
  wheelbarrow: {sizes: [15, 20, 25], names: [Wheelbarrow, Schubkarre, Carretilla, Brouette, 手推车]}
  watering-can: {sizes: [15, 20, 25], names: [Watering can, Gießkanne, Regadera, Arrosoir, 洒水壶]}
  shovel: {sizes: [10, 15, 20, 25], names: [Shovel, Schaufel, Pala, Pelle, 铲子]}
  saw: {solid: true, sizes: [15, 20, 25], names: [Saw, Säge, Serrucho, Scie, 锯子]}
  drill: {sizes: [15, 20, 25], names: [Drill, Bohrmaschine, Taladro, Perceuse, 电钻]}
  ladder: {sizes: [10, 15, 20], names: [Ladder, Leiter, Escalera de mano, Échelle, 梯子]}

  # Gadgets and music
  camera: {glyph: camera, sizes: [10, 15, 20, 25], names: [Camera, Kamera, Cámara, Appareil photo, 相机]}
  radio: {glyph: radio, solid: true, sizes: [15, 20, 25], names: [Radio, Radio, Radio, Radio, 收音机]}
  telephone: {glyph: phone, sizes: [15, 20, 25], names: [Telephone, Telefon, Teléfono, Téléphone, 电话]}
  smartphone: {glyph: mobile-screen-button, sizes: [10, 15, 20], names: [Smartphone, Handy, Móvil, Smartphone, 手机]}
  laptop: {glyph: laptop, sizes: [10, 15, 20], names: [Laptop, Laptop, Portátil, Ordinateur portable, 笔记本电脑]}
  monitor: {glyph: desktop, sizes: [10, 15, 20, 25], names: [Monitor, Bildschirm, Monitor, Écran, 显示器]}
  keyboard: {glyph: keyboard, sizes: [15, 20, 25], names: [Keyboard, Tastatur, Teclado, Clavier, 键盘]}
  computer-mouse: {glyph: computer-mouse, sizes: [15, 20, 25], names: [Computer mouse, Computermaus, Ratón de ordenador, Souris d’ordinateur, 鼠标]}
  printer: {glyph: print, sizes: [15, 20, 25], names: [Printer, Drucker, Impresora, Imprimante, 打印机]}
  headphones: {glyph: headphones, sizes: [10, 15, 20, 25], names: [Headphones, Kopfhörer, Auriculares, Casque audio, 耳机]}
  microphone: {glyph: microphone, sizes: [10, 15, 20, 25], names: [Microphone, Mikrofon, Micrófono, Micro, 麦克风]}
  megaphone: {glyph: bullhorn, sizes: [15, 20, 25], names: [Megaphone, Megafon, Megáfono, Mégaphone, 扩音器]}
  game-controller: {glyph: gamepad, solid: true, sizes: [20, 25], names: [Game controller, Gamecontroller, Mando, Manette, 游戏手柄]}
  robot: {glyph: robot, solid: true, sizes: [15, 20, 25], names: [Robot, Roboter, Robot, Robot, 机器人]}
  film: {glyph: film, sizes: [10, 15, 20, 25], names: [Film, Filmstreifen, Película, Pellicule, 胶片]}
  clapperboard: {glyph: clapperboard, sizes: [15, 20, 25], names: [Clapperboard, Filmklappe, Claqueta, Clap, 场记板]}
  music: {glyph: music, sizes: [10, 15, 20, 25], names: [Music, Musik, Música, Musique, 音符]}
  guitar: {glyph: guitar, sizes: [15, 20, 25], names: [Guitar, Gitarre, Guitarra, Guitare, 吉他]}
  drum: {glyph: drum, sizes: [20, 25], names: [Drum, Trommel, Tambor, Tambour, 鼓]}
  piano: {sizes: [15], names: [Piano, Klavier, Piano, Piano, 钢琴]}
  trumpet: {sizes: [15, 20, 25], names: [Trumpet, Trompete, Trompeta, Trompette, 小号]}
  saxophone: {sizes: [15, 20, 25], names: [Saxophone, Saxofon, Saxofón, Saxophone, 萨克斯]}

  # Things to wear
  t-shirt: {glyph: shirt, sizes: [10, 15, 20, 25], names: [T-shirt, T-Shirt, Camiseta, Tee-shirt, T恤]}
  socks: {glyph: socks, sizes: [15, 20, 25], names: [Socks, Socken, Calcetines, Chaussettes, 袜子]}
  mitten: {glyph: mitten, sizes: [15, 20, 25], names: [Mitten, Fäustling, Manopla, Moufle, 手套]}
  cowboy-hat: {glyph: hat-cowboy, sizes: [20, 25], names: [Cowboy hat, Cowboyhut, Sombrero vaquero, Chapeau de cow-boy, 牛仔帽]}
  wizard-hat: {glyph: hat-wizard, solid: true, sizes: [20, 25], names: [Wizard’s hat, Zauberhut, Sombrero de mago, Chapeau de sorcier, 巫师帽]}
  graduation-cap: {glyph: graduation-cap, sizes: [20, 25], names: [Graduation cap, Doktorhut, Birrete, Toque de diplômé, 学士帽]}
  glasses: {glyph: glasses, sizes: [15, 20, 25], names: [Glasses, Brille, Gafas, Lunettes, 眼镜]}
  crown: {glyph: crown, sizes: [15, 20, 25], names: [Crown, Krone, Corona, Couronne, 王冠]}
  diamond: {glyph: gem, solid: true, sizes: [15, 20, 25], names: [Diamond, Diamant, Diamante, Diamant, 钻石]}
  mask: {glyph: mask, solid: true, sizes: [20, 25], names: [Mask, Maske, Antifaz, Masque, 面具]}
  watch: {sizes: [15, 20, 25], names: [Watch, Armbanduhr, Reloj de pulsera, Montre, 手表]}
  top-hat: {solid: true, sizes: [10, 15, 20, 25], names: [Top hat, Zylinder, Sombrero de copa, Haut-de-forme, 礼帽]}
  cap: {sizes: [20, 25], names: [Cap, Kappe, Gorra, Casquette, 棒球帽]}
  boot: {sizes: [10, 15, 20, 25], names: [Boot, Stiefel, Bota, Botte, 靴子]}
  high-heel: {sizes: [10, 15, 20, 25], names: [High heel, Stöckelschuh, Zapato de tacón, Escarpin, 高跟鞋]}
  dress: {solid: true, sizes: [10, 15, 20, 25], names: [Dress, Kleid, Vestido, Robe, 连衣裙]}
  pants: {sizes: [10, 15, 20, 25], names: [Pants, Hose, Pantalones, Pantalon, 裤子]}
  tie: {sizes: [25], names: [Tie, Krawatte, Corbata, Cravate, 领带]}
  bow-tie: {sizes: [10, 15, 20, 25], names: [Bow tie, Fliege, Pajarita, Nœud papillon, 领结]}
  ring: {sizes: [10, 15, 20, 25], names: [Ring, Ring, Anillo, Bague, 戒指]}
  backpack: {sizes: [15, 20, 25], names: [Backpack, Rucksack, Mochila, Sac à dos, 背包]}

  # Play and sport
  rook: {glyph: chess-rook, sizes: [10, 15, 20, 25], names: [Rook, Schachturm, Torre de ajedrez, Tour d’échecs, 国际象棋的车]}
  chess-knight: {glyph: chess-knight, sizes: [15, 20, 25], names: [Chess knight, Springer, Caballo de ajedrez, Cavalier, 国际象棋的马]}
  chessboard: {glyph: chess-board, sizes: [15, 20], names: [Chessboard, Schachbrett, Tablero de ajedrez, Échiquier, 棋盘]}
  ghost: {glyph: ghost, solid: true, sizes: [10, 15, 20, 25], names: [Ghost, Gespenst, Fantasma, Fantôme, 幽灵]}
  skull: {glyph: skull, adult: true, solid: true, sizes: [10, 15, 20, 25], names: [Skull, Totenkopf, Calavera, Tête de mort, 骷髅]}
  heart: {glyph: heart, sizes: [10, 15, 20, 25], names: [Heart, Herz, Corazón, Cœur, 爱心]}
  shield: {glyph: shield-halved, sizes: [10, 15, 20, 25], names: [Shield, Schild, Escudo, Bouclier, 盾牌]}
  flag: {glyph: flag, sizes: [10, 15, 20, 25], names: [Flag, Fahne, Bandera, Drapeau, 旗子]}
  trophy: {glyph: trophy, sizes: [10, 15, 20, 25], names: [Trophy, Pokal, Trofeo, Trophée, 奖杯]}
  medal: {glyph: medal, solid: true, sizes: [15, 20, 25], names: [Medal, Medaille, Medalla, Médaille, 奖牌]}
  puzzle-piece: {glyph: puzzle-piece, solid: true, sizes: [15, 20, 25], names: [Puzzle piece, Puzzleteil, Pieza de puzle, Pièce de puzzle, 拼图]}
  die: {glyph: dice-five, solid: true, sizes: [10, 20, 25], names: [Die, Würfel, Dado, Dé, 骰子]}
  paper-plane: {glyph: paper-plane, sizes: [20, 25], names: [Paper plane, Papierflieger, Avión de papel, Avion en papier, 纸飞机]}
  target: {glyph: bullseye, sizes: [15, 20, 25], names: [Target, Zielscheibe, Diana, Cible, 靶子]}
  soccer-ball: {glyph: futbol, solid: true, sizes: [20, 25], names: [Soccer ball, Fußball, Balón de fútbol, Ballon de football, 足球]}
  football: {glyph: football, solid: true, sizes: [20, 25], names: [Football, Football, Balón ovalado, Ballon ovale, 橄榄球]}
  volleyball: {glyph: volleyball, solid: true, sizes: [25], names: [Volleyball, Volleyball, Balón de voleibol, Ballon de volley, 排球]}
  bowling-ball: {glyph: bowling-ball, solid: true, sizes: [15, 20, 25], names: [Bowling ball, Bowlingkugel, Bola de bolos, Boule de bowling, 保龄球]}
  bat-and-ball: {glyph: baseball-bat-ball, sizes: [15, 20, 25], names: [Bat and ball, Schläger und Ball, Bate y pelota, Batte et balle, 球棒和球]}
  dumbbell: {glyph: dumbbell, sizes: [10, 15, 20, 25], names: [Dumbbell, Hantel, Mancuerna, Haltère, 哑铃]}
  magic-wand: {glyph: wand-magic-sparkles, sizes: [20, 25], names: [Magic wand, Zauberstab, Varita mágica, Baguette magique, 魔杖]}
  beach-umbrella: {glyph: umbrella-beach, sizes: [20, 25], names: [Beach umbrella, Sonnenschirm, Sombrilla, Parasol, 遮阳伞]}
  teddy-bear: {sizes: [15, 20, 25], names: [Teddy bear, Teddybär, Osito de peluche, Ours en peluche, 泰迪熊]}
  balloon: {sizes: [10, 15, 20, 25], names: [Balloon, Luftballon, Globo, Ballon de baudruche, 气球]}
  kite: {sizes: [15, 20, 25], names: [Kite, Drachen, Cometa de papel, Cerf-volant, 风筝]}
  horseshoe: {sizes: [15, 20, 25], names: [Horseshoe, Hufeisen, Herradura, Fer à cheval, 马蹄铁]}
  tennis-racket: {sizes: [20, 25], names: [Tennis racket, Tennisschläger, Raqueta, Raquette, 网球拍]}
  ice-skate: {sizes: [10, 15, 20, 25], names: [Ice skate, Schlittschuh, Patín de hielo, Patin à glace, 冰鞋]}
  swing: {sizes: [15, 20, 25], names: [Swing, Schaukel, Columpio, Balançoire, 秋千]}
  alien: {sizes: [15, 20, 25], names: [Alien, Außerirdischer, Extraterrestre, Extraterrestre, 外星人]}

  # People
  smiley: {glyph: face-smile, solid: true, sizes: [10, 15, 20, 25], names: [Smiley, Smiley, Cara sonriente, Visage souriant, 笑脸]}
  eye: {glyph: eye, sizes: [15, 20, 25], names: [Eye, Auge, Ojo, Œil, 眼睛]}
  hand: {glyph: hand, sizes: [15, 20, 25], names: [Hand, Hand, Mano, Main, 手]}
  thumbs-up: {glyph: thumbs-up, sizes: [15, 20, 25], names: [Thumbs up, Daumen hoch, Pulgar arriba, Pouce levé, 点赞]}
  tooth: {glyph: tooth, sizes: [10, 15, 20, 25], names: [Tooth, Zahn, Diente, Dent, 牙齿]}
  children: {glyph: children, sizes: [20, 25], names: [Children, Kinder, Niños, Enfants, 孩子们]}
  runner: {glyph: person-running, sizes: [15, 20, 25], names: [Runner, Läufer, Corredor, Coureur, 跑步者]}
  hiker: {glyph: person-hiking, sizes: [20, 25], names: [Hiker, Wanderer, Excursionista, Randonneur, 徒步者]}
  swimmer: {glyph: person-swimming, sizes: [20, 25], names: [Swimmer, Schwimmer, Nadador, Nageur, 游泳者]}
  skier: {glyph: person-skiing, sizes: [20, 25], names: [Skier, Skifahrer, Esquiador, Skieur, 滑雪者]}
  astronaut: {glyph: user-astronaut, solid: true, sizes: [25], names: [Astronaut, Astronaut, Astronauta, Astronaute, 宇航员]}
  mustache: {sizes: [15, 20, 25], names: [Mustache, Schnurrbart, Bigote, Moustache, 胡子]}
  footprint: {sizes: [15, 20, 25], names: [Footprint, Fußabdruck, Huella, Empreinte de pied, 脚印]}
