BEGIN TRANSACTION;
CREATE TABLE actions (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',0,'bury 7');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',1,'boat k15');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',2,'boat l3');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',3,'boat b12');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',4,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',5,'die 4');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',6,'go c12 d13 d14 e15');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',7,'shoot 2');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',8,'hit');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',9,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',10,'die 1');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',11,'go l4');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',12,'rest');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',13,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',14,'die 1');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',15,'go f15');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',16,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',17,'die 1');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',18,'go l5');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',19,'rest');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',20,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',21,'die 4');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',22,'go f14 g13 h13 h14');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',23,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',24,'die 4');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',25,'go l4 m4 m5 l6');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',26,'rest');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',27,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',28,'die 5');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',29,'go i14 j14 k15 k14 k13');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',30,'walk');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',31,'die 4');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',32,'go m5 m6 m7 m8');
INSERT INTO "actions" VALUES('636c424feee0edaff0ae8accb55089dd',33,'undo');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',0,'bury 4');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',1,'boat k15');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',2,'boat l3');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',3,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',4,'die 2');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',5,'go l4 m5');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',6,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',7,'die 1');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',8,'go k14');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',9,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',10,'die 1');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',11,'go l6');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',12,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',13,'die 5');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',14,'go l13 k12 k11 j10 j9');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',15,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',16,'die 6');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',17,'go m7 m8 n8 o9 n9 m9');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',18,'shoot 1');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',19,'miss');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',20,'shoot 0');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',21,'hit');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',22,'wade l9');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',23,'die 3');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',24,'rest');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',25,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',26,'die 4');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',27,'go m9 n9 o9 p9');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',28,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',29,'die 2');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',30,'go q9 p8');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',31,'dig');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',32,'die 5');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',33,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',34,'die 6');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',35,'go p7 o6 n6 m6 m5 l4');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',36,'walk');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',37,'die 2');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',38,'go m3 l3');
INSERT INTO "actions" VALUES('84d9dd724f743ee18dcb469d36f60ace',39,'rest');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',0,'bury 9');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',1,'boat k15');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',2,'boat l3');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',3,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',4,'die 1');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',5,'go k4');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',6,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',7,'die 2');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',8,'go k14 l13');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',9,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',10,'die 2');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',11,'go l5 l6');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',12,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',13,'die 2');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',14,'go k13 k14');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',15,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',16,'die 5');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',17,'go m7 m8 n9 m9 l9');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',18,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',19,'die 5');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',20,'go j14 i14 j13 j12 k11');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',21,'shoot 0');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',22,'hit');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',23,'rest');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',24,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',25,'die 2');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',26,'go j10 j9');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',27,'rest');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',28,'wade l9');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',29,'die 3');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',30,'push 0 k9');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',31,'wade j9');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',32,'die 6');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',33,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',34,'die 5');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',35,'go i9 i10 j10 k11 k12');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',36,'dig');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',37,'die 3');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',38,'dig');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',39,'die 5');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',40,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',41,'die 2');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',42,'go k13 j14');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',43,'float');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',44,'die 6');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',45,'walk');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',46,'die 2');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',47,'go k14 k15');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',48,'ashore');
INSERT INTO "actions" VALUES('f844465e81e5daddabb11d86a93944f5',49,'die 2');
INSERT INTO "actions" VALUES('83c9554df13e8fee57f57cfea0043ffc',0,'bury 4');
INSERT INTO "actions" VALUES('83c9554df13e8fee57f57cfea0043ffc',1,'boat b6');
INSERT INTO "actions" VALUES('b72b243ee84f79ff491bf23f6f4fec0c',0,'bury 7');
INSERT INTO "actions" VALUES('b72b243ee84f79ff491bf23f6f4fec0c',1,'boat l3');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	island VARCHAR(64) NOT NULL, 
	rules_version INTEGER NOT NULL, 
	hit_faces INTEGER NOT NULL, 
	lethal BOOLEAN, 
	seed VARCHAR(64) NOT NULL, 
	contributions TEXT NOT NULL, 
	rematch_of VARCHAR(32), 
	awaits VARCHAR(8) NOT NULL, 
	started_at DATETIME NOT NULL, 
	played_at DATETIME NOT NULL, changes INTEGER DEFAULT '0' NOT NULL, stage VARCHAR(8) DEFAULT 'playing' NOT NULL, code VARCHAR(16), clock INTEGER, deadline DOUBLE, free_talk BOOLEAN DEFAULT 1 NOT NULL, draw_lots BOOLEAN DEFAULT 0 NOT NULL, replay VARCHAR(32), hints BOOLEAN, 
	PRIMARY KEY (id), 
	FOREIGN KEY(island) REFERENCES islands (digest), 
	UNIQUE (rematch_of), 
	FOREIGN KEY(rematch_of) REFERENCES games (id)
);
INSERT INTO "games" VALUES('636c424feee0edaff0ae8accb55089dd','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,4,NULL,'83a61aeb49eb9ab9ffe264ee19a19ecaefe4caa401a8f8f953300d6c3ee9f658','',NULL,'person','2026-12-29 04:52:36.099204','2026-12-29 04:52:37.107215',26,'playing',NULL,NULL,NULL,1,0,'640c7835e476cfe2b89620d4a2e8ec80',1);
INSERT INTO "games" VALUES('84d9dd724f743ee18dcb469d36f60ace','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,4,NULL,'087dce36e66687e063dd8cdf1a5da33192b16f7fa73a53eea6696778d0b9a62f','',NULL,'nobody','2026-12-29 04:52:37.116288','2026-12-29 04:52:40.011647',27,'playing',NULL,NULL,NULL,1,0,'abace67dbba0e31891cead22f4021dad',NULL);
INSERT INTO "games" VALUES('f844465e81e5daddabb11d86a93944f5','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,4,NULL,'9aa172ebeadf4df7ecced0aef408220f7b9dda033d5355ff3dab9864b1ab8ec9','',NULL,'person','2026-12-29 04:52:38.911340','2026-12-29 04:52:39.983311',32,'playing',NULL,NULL,NULL,1,0,'0135223a8011d7ef346f1bc1a5b4581a',NULL);
INSERT INTO "games" VALUES('5cdb9ee736f799490e1f3a60260b678e','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'8bfab105ab6d577d20af66c67cd884b93daf67c2f295dcc018395a0883589717','abababababababababababababababab',NULL,'person','2026-12-29 04:52:40.031389','2026-12-29 04:52:40.139533',5,'lobby','RTJ-TKM-QNM',300,NULL,1,0,'f6208234e2ded458c4c3d251aaa681fb',NULL);
INSERT INTO "games" VALUES('83c9554df13e8fee57f57cfea0043ffc','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,4,NULL,'17c9675f1a2c63ed259c57c4280bbc3aebc7bcbd5dc21851b5c2df5f90ece645','',NULL,'person','2026-12-29 04:52:40.152008','2026-12-29 04:52:40.201626',2,'paused',NULL,NULL,NULL,1,0,'9672bac6628285a17e25856e7dff5a30',NULL);
INSERT INTO "games" VALUES('b72b243ee84f79ff491bf23f6f4fec0c','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,4,NULL,'92317f63580ba4d009bb580fe7d9c0bc44743585bc5f5df859ebdbde90f37bd7','',NULL,'nobody','2026-12-29 04:52:40.219166','2026-12-29 04:52:40.252420',2,'ended',NULL,NULL,NULL,1,0,'be6f408a75bf36b26a34b74d6052f1a4',NULL);
CREATE TABLE islands (
	digest VARCHAR(64) NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "islands" VALUES('5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55','{"boats": ["b6", "l3", "t7", "s12", "k15", "b12"], "crossings": [{"ends": ["f3", "g5"], "fall": "f4", "kind": "jump"}, {"ends": ["g5", "i5"], "fall": "h7", "kind": "jump"}, {"ends": ["n4", "p4"], "fall": "o6", "kind": "jump"}, {"ends": ["j9", "l9"], "fall": "k9", "kind": "ford"}, {"ends": ["j7", "i9"], "fall": "i8", "kind": "jump"}, {"ends": ["l11", "n11"], "fall": "m11", "kind": "ford"}, {"ends": ["n11", "p11"], "fall": "o11", "kind": "ford"}, {"ends": ["q13", "p15"], "fall": "p14", "kind": "jump"}], "currents": ["e4 f4 g4 h5 g6 h7 h8 i8 j8 k9 k10 l10 m11 m12 n12 o13 o14 p14 q15 q16 r17", "m10 n10 o11 n12", "i15 j15 j16 k17 l17 m17 n17 o17"], "format": 1, "jetty": "i7", "launch": "h8", "mortar": "l8", "name": {"en": "The Skerry", "sv": "Sk\u00e4ret"}, "sites": [{"cell": "g2", "landmark": "gull", "name": {"en": "Gull Rock", "sv": "M\u00e5sberget"}}, {"cell": "q3", "landmark": "lookout", "name": {"en": "The Lookout", "sv": "Utkiken"}}, {"cell": "k6", "landmark": "palms", "name": {"en": "Palm Grove", "sv": "Palmdungen"}}, {"cell": "p8", "landmark": "turtle", "name": {"en": "The Turtle", "sv": "Sk\u00f6ldpaddan"}}, {"cell": "f8", "landmark": "pitfall", "name": {"en": "The Pitfall", "sv": "Fallgropen"}}, {"cell": "h12", "landmark": "crab", "name": {"en": "Crab Hole", "sv": "Krabbh\u00e5let"}}, {"cell": "e15", "landmark": "anchor", "name": {"en": "Anchor Cove", "sv": "Ankarviken"}}, {"cell": "o15", "landmark": "driftwood", "name": {"en": "Driftwood", "sv": "Drivveden"}}, {"cell": "k12", "landmark": "reeds", "name": {"en": "The Reeds", "sv": "Vassen"}}], "terrain": "~~~~~~~~~~~~~~~~~~~~~\n~~~~^...^~~~.^~^.~~~~\n~~~^.........^:^..#~~\n~~^^ooo..#....:....~~\n~~.....=.##..^:^...#~\n~....^=^............~\n~~.##.^=...^.##..##.~\n~~.#...===^...#..#..~\n~~...#....=.........~\n~~...#....====..##.#~\n~~......##..=.=.....~\n~....^^.#..#==..#..~~\n~~#..^......##=...#~~\n~~#...........==.~~~~\n~~~#....==.#....=~~~~\n~~~...~~~=.#....=~~~~\n~~~~~~~~~~=====~~=~~~\n~~~~~~~~~~~~~~~~~~~~~", "waterfalls": ["g6"]}');
CREATE TABLE remarks (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	who VARCHAR(16), 
	who_name TEXT, 
	whom VARCHAR(16), 
	whom_name TEXT, 
	text TEXT, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "remarks" VALUES('636c424feee0edaff0ae8accb55089dd',1,'talk','markisen','Bo',NULL,NULL,'Två år i <b>Söderhavet</b>');
INSERT INTO "remarks" VALUES('636c424feee0edaff0ae8accb55089dd',2,'phrase','tjo-pang','Cleo 🦜','hook','Åsa','truce');
INSERT INTO "remarks" VALUES('84d9dd724f743ee18dcb469d36f60ace',1,'talk','hook','Åsa',NULL,NULL,'Good game');
INSERT INTO "remarks" VALUES('5cdb9ee736f799490e1f3a60260b678e',1,'talk','markisen','Bo',NULL,NULL,'Hej');
INSERT INTO "remarks" VALUES('83c9554df13e8fee57f57cfea0043ffc',1,'paused','hook','Åsa',NULL,NULL,NULL);
INSERT INTO "remarks" VALUES('b72b243ee84f79ff491bf23f6f4fec0c',1,'ended','hook','Åsa',NULL,NULL,NULL);
CREATE TABLE seats (
	game VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	pirate VARCHAR(16) NOT NULL, 
	name TEXT, 
	bot TEXT, 
	bot_seed BIGINT, 
	auto BOOLEAN NOT NULL, 
	token_hash VARCHAR(64), pass_hash VARCHAR(64), stand_in VARCHAR(8), rank VARCHAR(8), 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('636c424feee0edaff0ae8accb55089dd',0,'hook','Åsa',NULL,NULL,0,'93b25b4fe7fef9cd3cf0fcbd48f0c8fac762cd0328aaf17b47a5321232b2e287',NULL,NULL,'host');
INSERT INTO "seats" VALUES('636c424feee0edaff0ae8accb55089dd',1,'markisen','Bo',NULL,NULL,0,'f8fda8ea75b64fb48741bc3aff1a92fb7b8850bc6327e4cf7554f1582feaf25e',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('636c424feee0edaff0ae8accb55089dd',2,'tjo-pang','Cleo 🦜',NULL,NULL,0,'795af2a75f0fe022dd352c0089f83f124f597a56cb84b5fb5aea0df23844098d',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('84d9dd724f743ee18dcb469d36f60ace',0,'hook','Åsa',NULL,NULL,0,'ac2e0841fe01848a869c0853cb8fb7f0b4345f8e751eadd2c5be58c00ebf0401',NULL,NULL,'host');
INSERT INTO "seats" VALUES('84d9dd724f743ee18dcb469d36f60ace',1,'markisen','Bo',NULL,NULL,0,'eed499107d651cdac21e11ec941c5c615aff37f48f87182acb0c2980b7538b7d',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f844465e81e5daddabb11d86a93944f5',0,'hook','Åsa',NULL,NULL,0,'cbc112c7a21f2f799265a039848c79c0dabf7c403c7d854c0f726ea0e2bc950c',NULL,NULL,'host');
INSERT INTO "seats" VALUES('f844465e81e5daddabb11d86a93944f5',1,'markisen','Bo',NULL,NULL,0,'623e792384ff125961ae9c15e27876737e9f2ee956cf7cfa34b255ba2f0a953c',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5cdb9ee736f799490e1f3a60260b678e',0,'hook','Åsa',NULL,NULL,1,'ae39d7d3ad8206c4ea747cf6e00a9d9c33eed25af18913de664b620dc6ca4283',NULL,NULL,'host');
INSERT INTO "seats" VALUES('5cdb9ee736f799490e1f3a60260b678e',1,'markisen','Bo',NULL,NULL,1,'5f1ded207b4aef702ca4ebc1a070c6584c965a6c853f746e51caccfc5f19a166',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5cdb9ee736f799490e1f3a60260b678e',2,'tjo-pang',NULL,'captain',7857180968258197,1,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('83c9554df13e8fee57f57cfea0043ffc',0,'hook','Åsa',NULL,NULL,0,'7f4e8090154ef54f0fdfd90501efb6e0a4a9e0ada9408903afd41fc29d7c26b5',NULL,NULL,'host');
INSERT INTO "seats" VALUES('83c9554df13e8fee57f57cfea0043ffc',1,'markisen','Bo',NULL,NULL,0,'c604b3746f4cf5148714ed40aef3f4b194957ad0b1f74c0da193cdf80a36bca9',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('b72b243ee84f79ff491bf23f6f4fec0c',0,'hook','Åsa',NULL,NULL,0,'4773495bb26090d14da1c271cacfdd4b65ec10d75e89c8090ab9b99cca2c9a9b',NULL,NULL,'host');
INSERT INTO "seats" VALUES('b72b243ee84f79ff491bf23f6f4fec0c',1,'markisen','Bo',NULL,NULL,0,'0944f51cdca533284ac056dfb6fd0feda101145ccfe1260d7a659ba5836fe366',NULL,NULL,NULL);
CREATE INDEX ix_games_awaits ON games (awaits);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE UNIQUE INDEX ix_games_replay ON games (replay);
COMMIT;
