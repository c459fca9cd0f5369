BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE bests (
	player BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (player, game)
);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	made DOUBLE NOT NULL, 
	hands TEXT NOT NULL, name TEXT, closes DOUBLE, zone TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('d8f191b7584a',5000000002,1803902402.0,'[{"cards":[3,3,8,8],"target":24,"ways":[{"tag":"way","tree":[8,"/",[3,"-",[8,"/",3]]]}],"count":1,"level":"expert","closest":null,"rules":"usual","kids":false}]','',NULL,'UTC');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1005000000001,1,'{"id":-1005000000001,"settings":{"options":{"mode":"party","hands":5,"seconds":90,"deck":"1-9","size":4,"target":24,"level":null,"rules":"usual","teams":false,"speed_bonus":true},"language":null,"zone":null,"pictures":true,"starters":"anyone","daily":false,"hour":8},"spoken":"en","games":{"0":{"tag":"race","id":"07417ce42c82","cue":"7204b2221a58","options":{"mode":"race","hands":2,"seconds":90,"deck":"1-9","size":4,"target":24,"level":"easy","rules":"usual","teams":false,"speed_bonus":true},"played":1,"round":{"puzzle":{"cards":[3,8,9,9],"target":24,"ways":[{"tag":"way","tree":[[[9,"-",9],"+",3],"*",8]}],"count":1,"level":"easy","closest":null,"rules":"usual","kids":false},"dealt":1803902417.0,"shown":1803902417.0,"limit":90.0,"finds":[],"behind":[],"hints":{},"steps":{},"out":[],"passed":[],"heard":false,"last_call":false,"awards":[]},"origin":{"tag":"chat origin","chat":-1005000000001,"topic":0,"message":3,"photo":false,"in_thread":false,"tapped":false,"tap":null,"ephemeral":null},"starter":5000000002,"began":1803902411.0,"stage":"playing","previous":{"puzzle":{"cards":[1,2,2,6],"target":24,"ways":[{"tag":"way","tree":[[[1,"*",2],"*",2],"*",6]}],"count":3,"level":"easy","closest":null,"rules":"usual","kids":false},"dealt":1803902411.0,"shown":1803902411.0,"limit":90.0,"finds":[{"player":{"id":5000000003,"name":"Bo"},"way":{"tag":"way","tree":[[[1,"*",2],"*",2],"*",6]},"seconds":1.0,"at":1803902412.0,"first":0,"open":true,"scores":true,"off":0}],"behind":[],"hints":{},"steps":{},"out":[],"passed":[],"heard":true,"last_call":false,"awards":[{"player":{"id":5000000003,"name":"Bo"},"points":3,"find":{"player":{"id":5000000003,"name":"Bo"},"way":{"tag":"way","tree":[[[1,"*",2],"*",2],"*",6]},"seconds":1.0,"at":1803902412.0,"first":0,"open":true,"scores":true,"off":0}}]},"posted":{"tag":"chat origin","chat":-1005000000001,"topic":0,"message":7,"photo":true,"in_thread":false,"tapped":false,"tap":null,"ephemeral":null},"own":null,"roster":{"members":{"5000000003":{"player":{"id":5000000003,"name":"Bo"},"points":3,"side":null,"since":0,"tried":0,"answered":true}}},"fastest":{"player":{"id":5000000003,"name":"Bo"},"way":{"tag":"way","tree":[[[1,"*",2],"*",2],"*",6]},"seconds":1.0,"at":1803902412.0,"first":0,"open":true,"scores":true,"off":0},"silences":0,"then":null}},"aside":[],"last_run":null,"recent":["1 2 2 6","3 8 9 9"],"skill":0.5,"present":false,"promoted":false,"secret":"","morning":null,"morning_topic":0,"unplayed_posts":0,"moved_to":null,"moved_from":null,"room":null}');
INSERT INTO "chats" VALUES(5000000002,0,'{"id":5000000002,"settings":{"options":{"mode":"party","hands":5,"seconds":90,"deck":"1-13","size":4,"target":24,"level":null,"rules":"usual","teams":false,"speed_bonus":true},"language":null,"zone":null,"pictures":true,"starters":"anyone","daily":false,"hour":8},"spoken":"en","games":{},"aside":[],"last_run":null,"recent":[],"skill":0.5,"present":false,"promoted":false,"secret":"","morning":null,"morning_topic":0,"unplayed_posts":0,"moved_to":null,"moved_from":null,"room":null}');
INSERT INTO "chats" VALUES(5000000003,1,'{"id":5000000003,"settings":{"options":{"mode":"party","hands":5,"seconds":90,"deck":"1-13","size":4,"target":24,"level":null,"rules":"usual","teams":false,"speed_bonus":true},"language":null,"zone":null,"pictures":true,"starters":"anyone","daily":false,"hour":8},"spoken":"en","games":{"0":{"tag":"own","id":"a6ce78e51061","cue":"180735bf992d","options":{"mode":"own","hands":1,"seconds":90,"deck":"1-13","size":4,"target":24,"level":null,"rules":"usual","teams":false,"speed_bonus":true},"played":0,"round":{"puzzle":{"cards":[1,2,3,4],"target":24,"ways":[{"tag":"way","tree":[[[1,"*",2],"*",3],"*",4]},{"tag":"way","tree":[[[1,"+",2],"+",3],"*",4]},{"tag":"way","tree":[[2,"+",4],"*",[1,"+",3]]}],"count":3,"level":"easy","closest":null,"rules":"usual","kids":false},"dealt":1803902407.0,"shown":1803902407.0,"limit":null,"keypad":{"moves":[[0,"*",1]],"picked":1,"sign":null,"first":null,"seen":""},"rungs":0,"checked":[],"hints":0,"steps":"","nearest":null},"origin":{"tag":"chat origin","chat":5000000003,"topic":0,"message":7,"photo":true,"in_thread":false,"tapped":true,"tap":"5000000008","ephemeral":null},"player":{"id":5000000003,"name":"Bo"},"solved":0,"previous":null,"marks":[],"puzzle":{"cards":[1,2,3,4],"target":24,"ways":[{"tag":"way","tree":[[[1,"*",2],"*",3],"*",4]},{"tag":"way","tree":[[[1,"+",2],"+",3],"*",4]},{"tag":"way","tree":[[2,"+",4],"*",[1,"+",3]]}],"count":3,"level":"easy","closest":null,"rules":"usual","kids":false}}},"aside":[],"last_run":null,"recent":["4 7 12 12","1 2 3 4"],"skill":0.5,"present":false,"promoted":false,"secret":"","morning":null,"morning_topic":0,"unplayed_posts":0,"moved_to":null,"moved_from":null,"room":null}');
CREATE TABLE dailies (
	day TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2027-03-01','4 7 12 12');
CREATE TABLE entries (
	player BIGINT NOT NULL, 
	series TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seconds DOUBLE, 
	ranked BOOLEAN NOT NULL, hints INTEGER, outcome TEXT, took DOUBLE, wrong INTEGER, answers TEXT, at DOUBLE, 
	PRIMARY KEY (player, series, number)
);
INSERT INTO "entries" VALUES(5000000003,'2027-03-01',0,1.0,1,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE guests (
	chat BIGINT NOT NULL, 
	series TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	PRIMARY KEY (chat, series, player)
);
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	chat BIGINT NOT NULL, 
	alarm BOOLEAN NOT NULL, 
	due DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES(2,-1005000000001,1,1803902501.0,'{"chat":-1005000000001,"action":{"tag":"alarm","cue":"9b816ec9d286"},"at":1803902501.0,"topic":0,"by":null,"origin":null,"addressed":true,"secret":false,"dated":true,"admin":null,"found":null}');
INSERT INTO "inbox" VALUES(4,-1005000000001,1,1803902507.0,'{"chat":-1005000000001,"action":{"tag":"alarm","cue":"7204b2221a58"},"at":1803902507.0,"topic":0,"by":null,"origin":null,"addressed":true,"secret":false,"dated":true,"admin":null,"found":null}');
CREATE TABLE lookups (
	player BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player, cards)
);
INSERT INTO "lookups" VALUES(5000000002,'3 3 8 8',1803902418.0);
INSERT INTO "lookups" VALUES(5000000003,'1 2 3 4',1803902407.0);
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	player BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	made DOUBLE NOT NULL, 
	taken BOOLEAN NOT NULL, 
	body TEXT NOT NULL
, post BOOLEAN);
INSERT INTO "outbox" VALUES(19,1803902418.0,1,'{"tag":"reply","chat":5000000002,"text":"✅ <b>8 3 8 3</b> can make 24.\n8 ÷ (3 − 8 ÷ 3) = 24\n1 way · Expert","topic":0,"kind":"response","buttons":[[{"label":"👣 Steps","value":"LookUp|8 3 8 3=24|steps|usual","kind":"action"}]],"picture":null,"reply_to":null,"edit":null,"caption":false,"slot":null,"cue":null,"expires":null,"updates":false,"final":false,"quiet":false,"deals_to_come":0}',NULL);
CREATE TABLE pictures (
	name TEXT NOT NULL, 
	file_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(4, 7, 12, 12), target=24)','file-5000000004',1803902403.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 2, 3, 4), target=24)','file-5000000005',1803902407.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 2, 2, 6), target=24)','file-5000000009',1803902411.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(3, 8, 9, 9), target=24)','file-5000000010',1803902417.0);
CREATE TABLE players (
	player BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "players" VALUES(5000000002,'Ann');
INSERT INTO "players" VALUES(5000000003,'Bo');
CREATE TABLE ratings (
	chat BIGINT NOT NULL, 
	player BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, matches INTEGER, 
	PRIMARY KEY (chat, player)
);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	chat BIGINT NOT NULL, 
	player BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	cards TEXT NOT NULL, 
	level TEXT, 
	seconds DOUBLE, kind TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,5000000003,5000000003,1803902404.0,'4 7 12 12','medium',1.0,NULL);
INSERT INTO "results" VALUES(2,-1005000000001,5000000003,1803902412.0,'1 2 2 6','easy',1.0,NULL);
CREATE TABLE sends (
	id INTEGER NOT NULL, 
	chat BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "sends" VALUES(1,-1005000000001,1803902401.0);
INSERT INTO "sends" VALUES(2,-1005000000001,1803902411.0);
INSERT INTO "sends" VALUES(3,-1005000000001,1803902412.0);
INSERT INTO "sends" VALUES(4,-1005000000001,1803902417.0);
CREATE TABLE standings (
	chat BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (chat, period, player)
);
INSERT INTO "standings" VALUES(5000000003,'2027-W09',5000000003,4);
INSERT INTO "standings" VALUES(5000000003,'all',5000000003,4);
INSERT INTO "standings" VALUES(-1005000000001,'2027-W09',5000000003,3);
INSERT INTO "standings" VALUES(-1005000000001,'all',5000000003,3);
CREATE TABLE traces (
	digest TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	until DOUBLE, 
	challenge TEXT, 
	PRIMARY KEY (digest)
);
CREATE TABLE updates (
	id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "updates" VALUES(-2424242424,1000000000000.0);
INSERT INTO "updates" VALUES(500000000,1803902401.0);
INSERT INTO "updates" VALUES(500000001,1803902402.0);
INSERT INTO "updates" VALUES(500000002,1803902403.0);
INSERT INTO "updates" VALUES(500000003,1803902404.0);
INSERT INTO "updates" VALUES(500000004,1803902407.0);
INSERT INTO "updates" VALUES(500000005,1803902408.0);
INSERT INTO "updates" VALUES(500000006,1803902409.0);
INSERT INTO "updates" VALUES(500000007,1803902410.0);
INSERT INTO "updates" VALUES(500000008,1803902411.0);
INSERT INTO "updates" VALUES(500000009,1803902412.0);
INSERT INTO "updates" VALUES(500000010,1803902418.0);
CREATE INDEX challenges_maker ON challenges (player, made);
CREATE INDEX entries_order ON entries (series, ranked, seconds);
CREATE INDEX inbox_due ON inbox (alarm, due);
CREATE INDEX inbox_order ON inbox (alarm, id);
CREATE INDEX lookups_at ON lookups (at);
CREATE INDEX outbox_waiting ON outbox (taken, id);
CREATE INDEX ratings_player ON ratings (player);
CREATE INDEX results_by_cards ON results (chat, cards, seconds);
CREATE INDEX results_by_player ON results (player, at, level, seconds);
CREATE INDEX results_fastest ON results (chat, seconds);
CREATE INDEX standings_order ON standings (chat, period, points);
CREATE INDEX standings_player ON standings (player);
CREATE INDEX updates_at ON updates (at);
CREATE INDEX notices_order ON notices (chat, id);
CREATE INDEX entries_by_hand ON entries (series, number);
CREATE INDEX guests_player ON guests (player);
CREATE INDEX outbox_posts ON outbox (post);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
COMMIT;
