BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
	hands TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('cd61d8f16adf',5000000002,1803902402.0,'[{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"}]');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1005000000001,1,'{"id":-1005000000001,"settings":{"options":{"deck":"1-9"}},"spoken":"en","games":{"0":["Match",{"id":"e4b00741c7a8","cue":"442e7204e52d","options":{"hands":2,"deck":"1-9","level":"easy"},"starter":5000000002,"played":1,"round":{"hand":{"cards":[1,2,2,8],"ways":["(2 − 1 + 2) × 8"],"count":2,"level":"easy"},"dealt":1803902417.0,"shown":1803902417.0,"limit":90.0,"message":7},"previous":{"hand":{"cards":[4,4,4,8],"ways":["(4 − 4 ÷ 4) × 8"],"count":4,"level":"easy"},"dealt":1803902411.0,"shown":1803902411.0,"limit":90.0,"message":4,"finds":[{"player":{"id":5000000003,"name":"Bo"},"way":"(4 − 4 ÷ 4) × 8","seconds":1.0}],"heard":true},"scores":{"5000000003":{"player":{"id":5000000003,"name":"Bo"},"points":3,"hands":1}},"fastest":{"player":{"id":5000000003,"name":"Bo"},"way":"(4 − 4 ÷ 4) × 8","seconds":1.0}}]},"recent":["4 4 4 8","1 2 2 8"]}');
INSERT INTO "chats" VALUES(5000000002,0,'{"id":5000000002,"spoken":"en"}');
INSERT INTO "chats" VALUES(5000000003,1,'{"id":5000000003,"spoken":"en","games":{"0":["Run",{"id":"612ea6cecc1b","cue":"7ce418072e8c","options":{"mode":"own","hands":1},"player":{"id":5000000003,"name":"Bo"},"round":{"hand":{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4","(1 + 2 + 3) × 4","(2 + 4) × (1 + 3)"],"count":3,"level":"easy"},"dealt":1803902407.0,"shown":1803902407.0,"pad":{"moves":[[0,"*",1]],"picked":1}},"hands":[{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4","(1 + 2 + 3) × 4","(2 + 4) × (1 + 3)"],"count":3,"level":"easy"}]}]},"recent":["4 7 12 12","1 2 3 4"]}');
CREATE TABLE entries (
	player BIGINT NOT NULL, 
	series TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seconds DOUBLE, 
	ranked BOOLEAN NOT NULL, 
	PRIMARY KEY (player, series, number)
);
INSERT INTO "entries" VALUES(5000000003,'2027-03-01',0,1.0,1);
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
INSERT INTO "inbox" VALUES(3,-1005000000001,1,1803902501.0,'{"chat":-1005000000001,"action":["Alarm",{"cue":"c3249b810e76"}],"at":1803902501.0}');
INSERT INTO "inbox" VALUES(5,-1005000000001,1,1803902507.0,'{"chat":-1005000000001,"action":["Alarm",{"cue":"442e7204e52d"}],"at":1803902507.0}');
CREATE TABLE lookups (
	player BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player, cards)
);
INSERT INTO "lookups" VALUES(5000000002,'3 3 8 8',1803902418.0);
INSERT INTO "lookups" VALUES(5000000003,'1 2 3 4',1803902407.0);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	made DOUBLE NOT NULL, 
	taken BOOLEAN NOT NULL, 
	body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,1803902418.0,1,'["Reply",{"chat":5000000002,"text":"✅ <b>8 3 8 3</b> can make 24.\n8 ÷ (3 − 8 ÷ 3) = 24\n1 way · Expert","buttons":[[{"label":"👣 Steps","value":"LookUp|8 3 8 3=24|steps"}]]}]');
CREATE TABLE pictures (
	name TEXT NOT NULL, 
	file_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(4, 7, 12, 12), target=24)','photo-5000000004',1803902403.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 2, 3, 4), target=24)','photo-5000000005',1803902407.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(4, 4, 4, 8), target=24)','photo-5000000009',1803902411.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 2, 2, 8), target=24)','photo-5000000010',1803902417.0);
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
	sigma DOUBLE NOT NULL, 
	PRIMARY KEY (chat, player)
);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	chat BIGINT NOT NULL, 
	player BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	cards TEXT NOT NULL, 
	level TEXT, 
	seconds DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,5000000003,5000000003,1803902404.0,'4 7 12 12','medium',1.0);
INSERT INTO "results" VALUES(2,-1005000000001,5000000003,1803902412.0,'4 4 4 8','easy',1.0);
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
CREATE TABLE updates (
	id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
COMMIT;
