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
INSERT INTO "bests" VALUES(5000000010,'blitz 1-13 4 24 any',1);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	made DOUBLE NOT NULL, 
	hands TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('07417ce42c82',5000000001,1803902422.0,'[{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4"],"count":3,"level":"easy"}]');
INSERT INTO "challenges" VALUES('025b8a9a021e',5000000001,1803902434.0,'[{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"},{"cards":[1,5,5,5],"ways":["(5 − 1 ÷ 5) × 5"],"count":1,"level":"expert"},{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4"],"count":3,"level":"easy"}]');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1005000000026,0,'{"id":-1005000000026,"spoken":"en","present":true}');
INSERT INTO "chats" VALUES(-1005000000025,0,'{"id":-1005000000025,"settings":{"options":{"hands":3,"seconds":120,"deck":"1-9"},"zone":"Etc/GMT+8","pictures":false,"starters":"admins","daily":true},"spoken":"en","recent":["1 2 4 5","1 1 4 5"],"secret":"ed2f4a2f20aa","morning":1804003200.0}');
INSERT INTO "chats" VALUES(-1005000000034,1,'{"id":-1005000000034,"spoken":"en","games":{"0":["Match",{"id":"d5f4e4b06ce6","cue":"3802ad45f23d","options":{"level":"easy"},"starter":5000000001,"stage":"paused","played":3,"previous":{"hand":{"cards":[1,1,2,9],"ways":["(1 + 2) × (9 − 1)"],"count":1,"level":"easy"},"dealt":1803902525.0,"shown":1803902525.0,"limit":90.0,"message":7},"scores":{"5000000002":{"player":{"id":5000000002,"name":"Bo"},"points":3,"hands":1}},"fastest":{"player":{"id":5000000002,"name":"Bo"},"way":"(2 − 2 + 3) × 8","seconds":3.0}}]},"recent":["2 2 3 8","1 4 8 12","1 1 2 9"]}');
INSERT INTO "chats" VALUES(5000000002,0,'{"id":5000000002,"settings":{"zone":"Europe/London"},"spoken":"en","recent":["4 7 12 12"]}');
INSERT INTO "chats" VALUES(5000000003,0,'{"id":5000000003,"spoken":"en","recent":["4 7 12 12"]}');
INSERT INTO "chats" VALUES(5000000024,0,'{"id":5000000024,"settings":{"options":{"target":36},"language":"es","zone":"Etc/GMT+8"}}');
INSERT INTO "chats" VALUES(5000000001,0,'{"id":5000000001,"spoken":"en"}');
INSERT INTO "chats" VALUES(5000000010,1,'{"id":5000000010,"spoken":"en","games":{"0":["Run",{"id":"4f731391f9b9","cue":"be6c4c41d9c0","options":{"mode":"own","hands":1},"player":{"id":5000000010,"name":"Jo"},"round":{"hand":{"cards":[4,4,10,10],"ways":["(10 × 10 − 4) ÷ 4"],"count":1,"level":"expert"},"dealt":1803916888.0},"hands":[{"cards":[4,4,10,10],"ways":["(10 × 10 − 4) ÷ 4"],"count":1,"level":"expert"}]}]},"last_run":{"id":"e198f06c144a","cue":"c38138c0c8fd","options":{"mode":"blitz","hands":0},"player":{"id":5000000010,"name":"Jo"},"played":1,"solved":1,"marks":[{"cards":[4,10,10,12],"target":24,"seconds":5.0}],"clock":125.0},"recent":["4 10 10 12","2 5 10 13","4 4 10 10"]}');
INSERT INTO "chats" VALUES(-5000000045,0,'{"id":-5000000045,"settings":{"options":{"deck":"1-10"}},"spoken":"en"}');
INSERT INTO "chats" VALUES(-1005000000042,1,'{"id":-1005000000042,"settings":{"options":{"size":5}},"spoken":"en","games":{"0":["Match",{"id":"6a8a28804790","cue":"409a909ff497","options":{"hands":1,"size":5,"level":"easy"},"starter":5000000001}]}}');
INSERT INTO "chats" VALUES(-1005000000039,0,'{"id":-1005000000039,"spoken":"en"}');
INSERT INTO "chats" VALUES(5000000009,0,'{"id":5000000009,"spoken":"en","aside":[{"id":"1ef24be03db0","cue":"efba803468b6","options":{"mode":"challenge","hands":3},"player":{"id":5000000009,"name":"Ida"},"played":1,"solved":1,"round":{"hand":{"cards":[1,5,5,5],"ways":["(5 − 1 ÷ 5) × 5"],"count":1,"level":"expert"},"dealt":1803916867.0,"shown":1803916867.0},"previous":{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"},"marks":[{"cards":[3,3,8,8],"target":24,"seconds":0.1}],"hands":[{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"},{"cards":[1,5,5,5],"ways":["(5 − 1 ÷ 5) × 5"],"count":1,"level":"expert"},{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4"],"count":3,"level":"easy"}],"series":"025b8a9a021e"}],"recent":["3 3 8 8","1 5 5 5"]}');
INSERT INTO "chats" VALUES(5000000011,1,'{"id":5000000011,"spoken":"en","games":{"0":["Run",{"id":"ab99e901e35c","cue":"d8a07fd63116","options":{"mode":"challenge","hands":3},"player":{"id":5000000011,"name":"Kit"},"played":1,"solved":1,"round":{"hand":{"cards":[1,5,5,5],"ways":["(5 − 1 ÷ 5) × 5"],"count":1,"level":"expert"},"dealt":1803916869.0,"shown":1803916869.0},"previous":{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"},"marks":[{"cards":[3,3,8,8],"target":24,"seconds":2.0}],"hands":[{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"},{"cards":[1,5,5,5],"ways":["(5 − 1 ÷ 5) × 5"],"count":1,"level":"expert"},{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4"],"count":3,"level":"easy"}],"series":"025b8a9a021e"}]},"recent":["3 3 8 8","1 5 5 5"]}');
INSERT INTO "chats" VALUES(5000000012,0,'{"id":5000000012,"spoken":"en","recent":["3 3 8 8","1 5 5 5","1 2 3 4"]}');
INSERT INTO "chats" VALUES(5000000013,0,'{"id":5000000013,"spoken":"en"}');
INSERT INTO "chats" VALUES(-1005000000027,1,'{"id":-1005000000027,"spoken":"en","games":{"0":["Match",{"id":"705f1622bd79","cue":"7d5c5eda92d8","options":{"hands":2,"level":"easy"},"starter":5000000001,"played":1,"round":{"hand":{"cards":[10,13,13,13],"ways":["13 ÷ 13 + 10 + 13"],"count":1,"level":"easy"},"dealt":1803916879.0,"shown":1803916879.0,"limit":90.0,"message":5,"hints":{"5000000003":1},"heard":true},"previous":{"hand":{"cards":[8,8,12,13],"ways":["12 − 8 ÷ 8 + 13"],"count":1,"level":"easy"},"dealt":1803916871.0,"shown":1803916871.0,"limit":90.0,"message":2,"finds":[{"player":{"id":5000000002,"name":"Bo"},"way":"12 − 8 ÷ 8 + 13","seconds":3.0}],"heard":true},"scores":{"5000000002":{"player":{"id":5000000002,"name":"Bo"},"points":3,"hands":1}},"fastest":{"player":{"id":5000000002,"name":"Bo"},"way":"12 − 8 ÷ 8 + 13","seconds":3.0}}]},"recent":["8 8 12 13","10 13 13 13"]}');
INSERT INTO "chats" VALUES(-1005000000029,1,'{"id":-1005000000029,"spoken":"en","games":{"0":["Match",{"id":"0792bb968a43","cue":"678a3b6fe507","options":{"mode":"sealed","hands":1},"starter":5000000001,"round":{"hand":{"cards":[2,4,8,10],"ways":["2 + 4 + 8 + 10","(10 − 4) ÷ 2 × 8","(2 + 10) ÷ 4 × 8","(2 × 8 − 10) × 4","(8 ÷ 4 + 10) × 2","8 − 4 + 2 × 10","(10 − 8 ÷ 2) × 4","4 × 8 − 10 + 2","(10 − 2) × 4 − 8","4 × 10 − 2 × 8","(4 × 10 + 8) ÷ 2"],"count":11,"level":"medium"},"dealt":1803916879.0,"shown":1803916879.0,"limit":90.0,"message":7,"finds":[{"player":{"id":5000000004,"name":"Di"},"way":"2 + 4 + 8 + 10","seconds":2.0}],"hints":{"5000000004":0},"out":[5000000001],"heard":true},"own":{"cards":[2,4,8,10],"ways":["2 + 4 + 8 + 10","(10 − 4) ÷ 2 × 8","(2 + 10) ÷ 4 × 8","(2 × 8 − 10) × 4","(8 ÷ 4 + 10) × 2","8 − 4 + 2 × 10","(10 − 8 ÷ 2) × 4","4 × 8 − 10 + 2","(10 − 2) × 4 − 8","4 × 10 − 2 × 8","(4 × 10 + 8) ÷ 2"],"count":11,"level":"medium"},"seated":[5000000004,5000000005,5000000006,5000000019],"scores":{"5000000004":{"player":{"id":5000000004,"name":"Di"}}}}]},"recent":["2 4 8 10"]}');
INSERT INTO "chats" VALUES(5000000004,1,'{"id":5000000004,"spoken":"en","games":{"0":["Run",{"id":"fbb2d92a4aa2","cue":"580483868a29","options":{"mode":"seated","hands":1},"player":{"id":5000000004,"name":"Di"},"played":1,"solved":1,"previous":{"cards":[2,4,8,10],"ways":["2 + 4 + 8 + 10","(10 − 4) ÷ 2 × 8","(2 + 10) ÷ 4 × 8","(2 × 8 − 10) × 4","(8 ÷ 4 + 10) × 2","8 − 4 + 2 × 10","(10 − 8 ÷ 2) × 4","4 × 8 − 10 + 2","(10 − 2) × 4 − 8","4 × 10 − 2 × 8","(4 × 10 + 8) ÷ 2"],"count":11,"level":"medium"},"marks":[{"cards":[2,4,8,10],"target":24,"seconds":2.0}],"home":{"chat":-1005000000029,"topic":0,"match":"0792bb968a43"},"host":-1005000000029}]},"recent":["2 4 8 10"]}');
INSERT INTO "chats" VALUES(5000000005,1,'{"id":5000000005,"spoken":"en","games":{"0":["Run",{"id":"64c29403560d","cue":"678a3b6fe507","options":{"mode":"seated","hands":1},"player":{"id":5000000005,"name":"Ed"},"round":{"hand":{"cards":[2,4,8,10],"ways":["2 + 4 + 8 + 10","(10 − 4) ÷ 2 × 8","(2 + 10) ÷ 4 × 8","(2 × 8 − 10) × 4","(8 ÷ 4 + 10) × 2","8 − 4 + 2 × 10","(10 − 8 ÷ 2) × 4","4 × 8 − 10 + 2","(10 − 2) × 4 − 8","4 × 10 − 2 × 8","(4 × 10 + 8) ÷ 2"],"count":11,"level":"medium"},"dealt":1803916879.0,"shown":1803916879.0,"rungs":1,"hints":1},"home":{"chat":-1005000000029,"topic":0,"match":"0792bb968a43"},"host":-1005000000029}]},"recent":["2 4 8 10"]}');
INSERT INTO "chats" VALUES(5000000006,1,'{"id":5000000006,"spoken":"en","games":{"0":["Run",{"id":"80922b28fef0","cue":"bcc90f0c8a89","options":{"mode":"seated","hands":1},"player":{"id":5000000006,"name":"Flo"},"played":1,"solved":1,"previous":{"cards":[2,4,8,10],"ways":["2 + 4 + 8 + 10","(10 − 4) ÷ 2 × 8","(2 + 10) ÷ 4 × 8","(2 × 8 − 10) × 4","(8 ÷ 4 + 10) × 2","8 − 4 + 2 × 10","(10 − 8 ÷ 2) × 4","4 × 8 − 10 + 2","(10 − 2) × 4 − 8","4 × 10 − 2 × 8","(4 × 10 + 8) ÷ 2"],"count":11,"level":"medium"},"marks":[{"cards":[2,4,8,10],"target":24,"seconds":9.0}],"home":{"chat":-1005000000029,"topic":0,"match":"0792bb968a43"},"host":-1005000000029}]},"recent":["2 4 8 10"]}');
INSERT INTO "chats" VALUES(5000000019,0,'{"id":5000000019,"spoken":"en","recent":["2 4 8 10"]}');
INSERT INTO "chats" VALUES(-1005000000030,1,'{"id":-1005000000030,"spoken":"en","games":{"0":["Match",{"id":"d8f3f3d4e711","cue":"e8e57589a82b","options":{"mode":"sealed","hands":2,"level":"easy"},"starter":5000000001,"stage":"lobby","seated":[5000000014,5000000013]}]}}');
INSERT INTO "chats" VALUES(5000000014,1,'{"id":5000000014,"spoken":"en","games":{"0":["Run",{"id":"a8c244ef7feb","cue":"9be38c497c68","options":{"mode":"seated","hands":2,"level":"easy"},"player":{"id":5000000014,"name":"Ned"},"home":{"chat":-1005000000030,"topic":0,"match":"d8f3f3d4e711"},"host":-1005000000030}]}}');
INSERT INTO "chats" VALUES(-1005000000036,1,'{"id":-1005000000036,"spoken":"en","games":{"0":["Match",{"id":"bab9f5059285","cue":"e023364e433f","options":{"mode":"sealed","hands":1,"level":"easy"},"starter":5000000001,"round":{"hand":{"cards":[1,6,9,13],"ways":["(13 − 9) × 1 × 6"],"count":1,"level":"easy"},"dealt":1803916888.0,"limit":90.0},"seated":[5000000015]}]},"recent":["1 6 9 13"]}');
INSERT INTO "chats" VALUES(5000000015,1,'{"id":5000000015,"spoken":"en","games":{"0":["Run",{"id":"f463d20b5d59","cue":"f03ee2dcaa37","options":{"mode":"seated","hands":1,"level":"easy"},"player":{"id":5000000015,"name":"Oz"},"home":{"chat":-1005000000036,"topic":0,"match":"bab9f5059285"},"host":-1005000000036}]}}');
INSERT INTO "chats" VALUES(-1005000000037,1,'{"id":-1005000000037,"spoken":"en","games":{"0":["Match",{"id":"8333bd91a1b7","cue":"4e6f0c250a03","options":{"mode":"sealed","hands":1},"starter":5000000001,"played":1,"previous":{"hand":{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4","(1 + 2 + 3) × 4","(2 + 4) × (1 + 3)"],"count":3,"level":"easy"},"dealt":1803916881.0,"shown":1803916881.0,"limit":90.0,"message":5,"finds":[{"player":{"id":5000000016,"name":"Pia"},"way":"1 × 2 × 3 × 4","seconds":7.0}],"hints":{"5000000016":0},"out":[5000000001],"heard":true},"own":{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4","(1 + 2 + 3) × 4","(2 + 4) × (1 + 3)"],"count":3,"level":"easy"},"seated":[5000000016,5000000018],"scores":{"5000000016":{"player":{"id":5000000016,"name":"Pia"},"points":7,"hands":1}},"fastest":{"player":{"id":5000000016,"name":"Pia"},"way":"1 × 2 × 3 × 4","seconds":7.0}}]},"recent":["1 2 3 4"]}');
INSERT INTO "chats" VALUES(5000000016,1,'{"id":5000000016,"spoken":"en","games":{"0":["Run",{"id":"349a8fb5262c","cue":"6d21a185cc8e","options":{"mode":"seated","hands":1},"player":{"id":5000000016,"name":"Pia"},"played":1,"solved":1,"previous":{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4","(1 + 2 + 3) × 4","(2 + 4) × (1 + 3)"],"count":3,"level":"easy"},"marks":[{"cards":[1,2,3,4],"target":24,"seconds":7.0}],"home":{"chat":-1005000000037,"topic":0,"match":"8333bd91a1b7"},"host":-1005000000037}]},"recent":["1 2 3 4"]}');
INSERT INTO "chats" VALUES(5000000018,1,'{"id":5000000018,"spoken":"en","games":{"0":["Run",{"id":"7b290e5e18ba","cue":"8135f0e642f4","options":{"mode":"seated","hands":1},"player":{"id":5000000018,"name":"Roy"},"round":{"hand":{"cards":[1,2,3,4],"ways":["1 × 2 × 3 × 4","(1 + 2 + 3) × 4","(2 + 4) × (1 + 3)"],"count":3,"level":"easy"},"dealt":1803916881.0,"shown":1803916881.0},"home":{"chat":-1005000000037,"topic":0,"match":"8333bd91a1b7"},"host":-1005000000037}]},"recent":["1 2 3 4"]}');
INSERT INTO "chats" VALUES(-1005000000038,0,'{"id":-1005000000038,"spoken":"en"}');
INSERT INTO "chats" VALUES(5000000017,1,'{"id":5000000017,"spoken":"en","games":{"0":["Run",{"id":"89d90067dba8","cue":"9f9d8a449ebe","options":{"mode":"seated","hands":2,"level":"easy"},"player":{"id":5000000017,"name":"Quin"},"home":{"chat":-1005000000038,"topic":0,"match":"7c2469d495dd"},"host":-1005000000038}]}}');
INSERT INTO "chats" VALUES(-1005000000031,1,'{"id":-1005000000031,"spoken":"en","games":{"0":["Match",{"id":"9cc9c9546b43","cue":"cdf807295e42","options":{"mode":"all","hands":1},"starter":5000000001,"round":{"hand":{"cards":[2,4,8,10],"ways":["2 + 4 + 8 + 10","(10 − 4) ÷ 2 × 8","(2 + 10) ÷ 4 × 8","(2 × 8 − 10) × 4","(8 ÷ 4 + 10) × 2","8 − 4 + 2 × 10","(10 − 8 ÷ 2) × 4","4 × 8 − 10 + 2","(10 − 2) × 4 − 8","4 × 10 − 2 × 8","(4 × 10 + 8) ÷ 2"],"count":11,"level":"medium"},"dealt":1803916881.0,"shown":1803916881.0,"limit":90.0,"message":2,"finds":[{"player":{"id":5000000002,"name":"Bo"},"way":"2 + 4 + 8 + 10","seconds":1.0}],"out":[5000000001],"heard":true},"own":{"cards":[2,4,8,10],"ways":["2 + 4 + 8 + 10","(10 − 4) ÷ 2 × 8","(2 + 10) ÷ 4 × 8","(2 × 8 − 10) × 4","(8 ÷ 4 + 10) × 2","8 − 4 + 2 × 10","(10 − 8 ÷ 2) × 4","4 × 8 − 10 + 2","(10 − 2) × 4 − 8","4 × 10 − 2 × 8","(4 × 10 + 8) ÷ 2"],"count":11,"level":"medium"},"scores":{"5000000002":{"player":{"id":5000000002,"name":"Bo"}},"5000000003":{"player":{"id":5000000003,"name":"Cy"}}}}]},"recent":["2 4 8 10"]}');
INSERT INTO "chats" VALUES(-1005000000032,1,'{"id":-1005000000032,"spoken":"en","games":{"0":["Match",{"id":"a2a73ac7652c","cue":"cc661773308c","options":{"mode":"traps","hands":1},"starter":5000000001,"round":{"hand":{"cards":[1,9,10,11],"count":0},"dealt":1803916882.0,"shown":1803916882.0,"limit":90.0,"message":2,"claims":[{"id":5000000002,"name":"Bo"}],"heard":true},"scores":{"5000000002":{"player":{"id":5000000002,"name":"Bo"}}}}]},"recent":["1 9 10 11"]}');
INSERT INTO "chats" VALUES(-1005000000033,1,'{"id":-1005000000033,"spoken":"en","games":{"0":["Match",{"id":"cc0e8d103ed3","cue":"084f415af341","options":{"hands":1},"starter":5000000001,"round":{"hand":{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"},"dealt":1803916882.0,"shown":1803916882.0,"limit":90.0,"message":2,"out":[5000000001]},"own":{"cards":[3,3,8,8],"ways":["8 ÷ (3 − 8 ÷ 3)"],"count":1,"level":"expert"}}]},"recent":["3 3 8 8"]}');
INSERT INTO "chats" VALUES(-1005000000044,1,'{"id":-1005000000044,"spoken":"en","games":{"2":["Match",{"id":"f18dd77c96c0","cue":"0445de3a5db5","options":{"hands":1,"level":"easy"},"starter":5000000001,"round":{"hand":{"cards":[3,6,7,8],"ways":["(7 − 6) × 3 × 8"],"count":3,"level":"easy"},"dealt":1803916882.0,"shown":1803916882.0,"limit":90.0,"message":4}}]},"recent":["3 6 7 8"]}');
INSERT INTO "chats" VALUES(-1005000000040,1,'{"id":-1005000000040,"spoken":"en","games":{"0":["Match",{"id":"03ba73f7ba8e","cue":"44c53fe31d03","options":{"hands":1,"level":"easy"},"starter":5000000001,"round":{"hand":{"cards":[1,5,5,12],"ways":["(5 ÷ 5 + 1) × 12"],"count":1,"level":"easy"},"dealt":1803916882.0,"shown":1803916882.0,"limit":90.0,"message":2}}]},"recent":["1 5 5 12"]}');
INSERT INTO "chats" VALUES(-1005000000043,1,'{"id":-1005000000043,"spoken":"en","games":{"0":["Match",{"id":"cc1b1c07724e","cue":"11cb4a5012dc","options":{"hands":2,"level":"easy"},"starter":5000000001,"round":{"hand":{"cards":[3,8,13,13],"ways":["(13 − 13 + 3) × 8"],"count":1,"level":"easy"},"dealt":1803916882.0,"shown":1803916882.0,"limit":90.0,"message":2}}]},"recent":["3 8 13 13"]}');
INSERT INTO "chats" VALUES(5000000007,1,'{"id":5000000007,"spoken":"en","games":{"0":["Run",{"id":"28dd2adf559a","cue":"74674b63e0ef","options":{"mode":"practice","hands":0},"player":{"id":5000000007,"name":"Gus"},"played":1,"solved":1,"round":{"hand":{"cards":[10,13,13,13],"ways":["13 ÷ 13 + 10 + 13"],"count":1,"level":"easy"},"dealt":1803916884.0,"shown":1803916884.0,"pad":{"moves":[[1,"/",2]],"picked":2}},"previous":{"cards":[2,4,4,4],"ways":["(4 − 2 + 4) × 4"],"count":5,"level":"easy"},"marks":[{"cards":[2,4,4,4],"target":24,"seconds":2.0}]}]},"recent":["2 4 4 4","10 13 13 13"],"skill":0.8400000000000001}');
INSERT INTO "chats" VALUES(5000000008,1,'{"id":5000000008,"spoken":"en","games":{"0":["Run",{"id":"526eb3df44a4","cue":"060c1d3b993f","options":{"mode":"own","hands":1},"player":{"id":5000000008,"name":"Hal"},"round":{"hand":{"cards":[1,5,5,5],"ways":["(5 − 1 ÷ 5) × 5"],"count":1,"level":"expert"},"dealt":1803916884.0,"shown":1803916884.0},"hands":[{"cards":[1,5,5,5],"ways":["(5 − 1 ÷ 5) × 5"],"count":1,"level":"expert"}]}]},"recent":["1 5 5 5"]}');
INSERT INTO "chats" VALUES(5000000020,1,'{"id":5000000020,"spoken":"en","games":{"0":["Run",{"id":"62f54fdf8e1a","cue":"8296baeb41a5","options":{"mode":"blitz","hands":0},"player":{"id":5000000020,"name":"Tia"},"played":1,"solved":1,"round":{"hand":{"cards":[2,4,8,11],"ways":["(11 − 2 × 4) × 8"],"count":4,"level":"medium"},"dealt":1803916886.0,"shown":1803916886.0,"limit":128.0,"pad":{"picked":0}},"previous":{"cards":[4,10,11,13],"ways":["(13 − 11) × 10 + 4"],"count":1,"level":"hard"},"marks":[{"cards":[4,10,11,13],"target":24,"seconds":2.0}],"clock":128.0}]},"recent":["4 10 11 13","2 4 8 11"]}');
INSERT INTO "chats" VALUES(5000000021,1,'{"id":5000000021,"spoken":"en","games":{"0":["Run",{"id":"3586fa0b8518","cue":"d1296e80fa48","options":{"mode":"daily","hands":1},"player":{"id":5000000021,"name":"Uma"},"round":{"hand":{"cards":[4,7,12,12],"ways":["(7 − 12 ÷ 12) × 4"],"count":3,"level":"medium"},"dealt":1803916886.0,"shown":1803916886.0,"rungs":1,"hints":1},"hands":[{"cards":[4,7,12,12],"ways":["(7 − 12 ÷ 12) × 4"],"count":3,"level":"medium"}],"series":"2027-03-01"}]},"recent":["4 7 12 12"]}');
INSERT INTO "chats" VALUES(5000000022,1,'{"id":5000000022,"spoken":"en","games":{"0":["Run",{"id":"0554f9bddea5","cue":"b461721754ef","options":{"mode":"practice","hands":0},"player":{"id":5000000022,"name":"Val"},"played":1,"solved":1,"round":{"hand":{"cards":[1,4,7,8],"ways":["(7 − 4) × 1 × 8"],"count":4,"level":"easy"},"dealt":1803916887.0,"shown":1803916887.0},"previous":{"cards":[1,3,6,8],"ways":["(6 ÷ 3 + 1) × 8"],"count":4,"level":"easy"},"marks":[{"cards":[1,3,6,8],"target":24,"seconds":1.0}]}]},"recent":["1 3 6 8","1 4 7 8"],"skill":0.8400000000000001}');
INSERT INTO "chats" VALUES(-1005000000028,1,'{"id":-1005000000028,"spoken":"en","games":{"0":["Match",{"id":"ad9c819d7ca7","cue":"a17af9c08fef","options":{"hands":2,"level":"easy"},"starter":5000000001,"played":1,"previous":{"hand":{"cards":[2,5,6,12],"ways":["(6 − 5) × 2 × 12"],"count":5,"level":"easy"},"dealt":1803916887.0,"shown":1803916887.0,"limit":90.0,"message":2,"finds":[{"player":{"id":5000000002,"name":"Bo"},"way":"(6 − 5) × 2 × 12","seconds":1.0}],"heard":true},"scores":{"5000000002":{"player":{"id":5000000002,"name":"Bo"},"points":3,"hands":1}},"fastest":{"player":{"id":5000000002,"name":"Bo"},"way":"(6 − 5) × 2 × 12","seconds":1.0}}]},"recent":["2 5 6 12"]}');
INSERT INTO "chats" VALUES(-1005000000035,1,'{"id":-1005000000035,"spoken":"en","games":{"0":["Match",{"id":"b1eecc3d5506","cue":"a604861e02ec","options":{"hands":1,"level":"easy"},"starter":5000000001,"round":{"hand":{"cards":[1,6,8,10],"ways":["(10 − 6 − 1) × 8"],"count":3,"level":"easy"},"dealt":1803916888.0,"limit":90.0}}]},"recent":["1 6 8 10"]}');
INSERT INTO "chats" VALUES(-1005000000041,1,'{"id":-1005000000041,"spoken":"en","games":{"0":["Match",{"id":"651807dbf924","cue":"a8ea523d2a54","options":{"hands":1,"level":"easy"},"starter":5000000001,"round":{"hand":{"cards":[2,8,12,12],"ways":["(12 ÷ 12 + 2) × 8"],"count":6,"level":"easy"},"dealt":1803916888.0,"limit":90.0}}]},"recent":["2 8 12 12"]}');
INSERT INTO "chats" VALUES(5000000023,0,'{"id":5000000023,"spoken":"en"}');
CREATE TABLE entries (
	player BIGINT NOT NULL, 
	series TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seconds DOUBLE, 
	ranked BOOLEAN NOT NULL, 
	PRIMARY KEY (player, series, number)
);
INSERT INTO "entries" VALUES(5000000003,'2027-03-01',0,9.0,1);
INSERT INTO "entries" VALUES(5000000002,'2027-03-01',0,7.0,1);
INSERT INTO "entries" VALUES(5000000009,'025b8a9a021e',0,0.1,1);
INSERT INTO "entries" VALUES(5000000011,'025b8a9a021e',0,2.0,1);
INSERT INTO "entries" VALUES(5000000012,'025b8a9a021e',0,2.0,1);
INSERT INTO "entries" VALUES(5000000012,'025b8a9a021e',1,NULL,1);
INSERT INTO "entries" VALUES(5000000012,'025b8a9a021e',2,17.0,1);
CREATE TABLE guests (
	chat BIGINT NOT NULL, 
	series TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	PRIMARY KEY (chat, series, player)
);
INSERT INTO "guests" VALUES(-1005000000025,'2027-03-01',5000000002);
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	chat BIGINT NOT NULL, 
	alarm BOOLEAN NOT NULL, 
	due DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES(20,-1005000000034,1,1803989015.0,'{"chat":-1005000000034,"action":["Alarm",{"cue":"3802ad45f23d"}],"at":1803989015.0}');
INSERT INTO "inbox" VALUES(21,-1005000000025,1,1804003200.0,'{"chat":-1005000000025,"action":["Morning",{}],"at":1804003200.0}');
INSERT INTO "inbox" VALUES(24,-1005000000027,1,1803916961.0,'{"chat":-1005000000027,"action":["Alarm",{"cue":"29e8c74803e3"}],"at":1803916961.0}');
INSERT INTO "inbox" VALUES(26,-1005000000027,1,1803916969.0,'{"chat":-1005000000027,"action":["Alarm",{"cue":"7d5c5eda92d8"}],"at":1803916969.0}');
INSERT INTO "inbox" VALUES(28,-1005000000029,1,1803917479.0,'{"chat":-1005000000029,"action":["Alarm",{"cue":"b4104efbc8d6"}],"at":1803917479.0}');
INSERT INTO "inbox" VALUES(30,-1005000000029,1,1803916969.0,'{"chat":-1005000000029,"action":["Alarm",{"cue":"678a3b6fe507"}],"at":1803916969.0}');
INSERT INTO "inbox" VALUES(32,-1005000000030,1,1803917481.0,'{"chat":-1005000000030,"action":["Alarm",{"cue":"e8e57589a82b"}],"at":1803917481.0}');
INSERT INTO "inbox" VALUES(34,-1005000000036,1,1803917481.0,'{"chat":-1005000000036,"action":["Alarm",{"cue":"db61c89da11b"}],"at":1803917481.0}');
INSERT INTO "inbox" VALUES(36,-1005000000037,1,1803917481.0,'{"chat":-1005000000037,"action":["Alarm",{"cue":"c70384c81999"}],"at":1803917481.0}');
INSERT INTO "inbox" VALUES(38,-1005000000037,1,1803916971.0,'{"chat":-1005000000037,"action":["Alarm",{"cue":"8135f0e642f4"}],"at":1803916971.0}');
INSERT INTO "inbox" VALUES(40,-1005000000038,1,1803917481.0,'{"chat":-1005000000038,"action":["Alarm",{"cue":"58986a17b9af"}],"at":1803917481.0}');
INSERT INTO "inbox" VALUES(43,-1005000000031,1,1803916971.0,'{"chat":-1005000000031,"action":["Alarm",{"cue":"cdf807295e42"}],"at":1803916971.0}');
INSERT INTO "inbox" VALUES(46,-1005000000032,1,1803916972.0,'{"chat":-1005000000032,"action":["Alarm",{"cue":"cc661773308c"}],"at":1803916972.0}');
INSERT INTO "inbox" VALUES(49,-1005000000033,1,1803916972.0,'{"chat":-1005000000033,"action":["Alarm",{"cue":"084f415af341"}],"at":1803916972.0}');
INSERT INTO "inbox" VALUES(52,-1005000000044,1,1803916972.0,'{"chat":-1005000000044,"action":["Alarm",{"cue":"0445de3a5db5"}],"at":1803916972.0,"topic":2}');
INSERT INTO "inbox" VALUES(55,-1005000000040,1,1803916972.0,'{"chat":-1005000000040,"action":["Alarm",{"cue":"44c53fe31d03"}],"at":1803916972.0}');
INSERT INTO "inbox" VALUES(58,-1005000000043,1,1803916972.0,'{"chat":-1005000000043,"action":["Alarm",{"cue":"11cb4a5012dc"}],"at":1803916972.0}');
INSERT INTO "inbox" VALUES(60,5000000020,1,1803917004.0,'{"chat":5000000020,"action":["Alarm",{"cue":"42273023580c"}],"at":1803917004.0}');
INSERT INTO "inbox" VALUES(62,5000000020,1,1803917014.0,'{"chat":5000000020,"action":["Alarm",{"cue":"8296baeb41a5"}],"at":1803917014.0}');
INSERT INTO "inbox" VALUES(65,-1005000000028,1,1803916977.0,'{"chat":-1005000000028,"action":["Alarm",{"cue":"fa1b3879399b"}],"at":1803916977.0}');
INSERT INTO "inbox" VALUES(67,-1005000000028,1,1803916893.0,'{"chat":-1005000000028,"action":["Alarm",{"cue":"a17af9c08fef"}],"at":1803916893.0}');
INSERT INTO "inbox" VALUES(90,5000000013,0,1803916888.0,'{"chat":5000000013,"action":["Seat",{"home":{"chat":-1005000000030,"topic":0,"match":"d8f3f3d4e711"},"options":{"mode":"sealed","hands":2,"level":"easy"}}],"at":1803916888.0,"by":{"id":5000000013,"name":"Mo","language":"en"}}');
INSERT INTO "inbox" VALUES(91,-1005000000029,0,1803916888.0,'{"chat":-1005000000029,"action":["Submit",{"cue":"678a3b6fe507","way":"10 × 4 − 8 × 2"}],"at":1803916888.0,"by":{"id":5000000006,"name":"Flo"}}');
INSERT INTO "inbox" VALUES(92,-1005000000029,0,1803916888.0,'{"chat":-1005000000029,"action":["Leave",{"match":"0792bb968a43"}],"at":1803916888.0,"by":{"id":5000000019,"name":"Sam"}}');
INSERT INTO "inbox" VALUES(93,5000000015,0,1803916888.0,'{"chat":5000000015,"action":["SeatDeal",{"match":"bab9f5059285","cue":"e023364e433f","played":0,"hand":{"cards":[1,6,9,13],"ways":["(13 − 9) × 1 × 6"],"count":1,"level":"easy"},"dealt":1803916888.0}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(94,5000000017,0,1803916888.0,'{"chat":5000000017,"action":["Unseat",{"match":"7c2469d495dd"}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(95,5000000016,0,1803916888.0,'{"chat":5000000016,"action":["SeatResult",{"match":"8333bd91a1b7","points":7}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(96,5000000018,0,1803916888.0,'{"chat":5000000018,"action":["SeatResult",{"match":"8333bd91a1b7","points":0}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(97,-1005000000037,1,1803916891.0,'{"chat":-1005000000037,"action":["Alarm",{"cue":"4e6f0c250a03"}],"at":1803916891.0}');
INSERT INTO "inbox" VALUES(98,5000000001,0,1803916888.0,'{"chat":5000000001,"action":["ChallengePlayed",{"challenge":"025b8a9a021e","player":{"id":5000000012,"name":"Lu"},"solved":2,"hands":3}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(99,5000000022,0,1803916888.0,'{"chat":5000000022,"action":["Forgotten",{"user":5000000022,"looked_up":[]}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(100,-1005000000030,0,1803916888.0,'{"chat":-1005000000030,"action":["Join",{"match":"d8f3f3d4e711"}],"at":1803916888.0,"by":{"id":5000000023,"name":"Wes","language":"en"}}');
INSERT INTO "inbox" VALUES(101,-1005000000025,0,1803916888.0,'{"chat":-1005000000025,"action":["Top",{"board":"week"}],"at":1803916888.0,"by":{"id":5000000003,"name":"Cy","language":"en"},"ours":false,"message":55}');
INSERT INTO "inbox" VALUES(102,-1005000000031,0,1803916888.0,'{"chat":-1005000000031,"action":["Answer",{"text":"10*4-8*2"}],"at":1803916888.0,"by":{"id":5000000003,"name":"Cy","language":"en"},"ours":false,"message":7}');
INSERT INTO "inbox" VALUES(103,5000000001,0,1803916888.0,'{"chat":5000000001,"action":["Dare",{"words":"2 easy"}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"message":7}');
INSERT INTO "inbox" VALUES(104,5000000002,0,1803916888.0,'{"chat":5000000002,"action":["Ask",{"about":"privacy"}],"at":1803916888.0,"by":{"id":5000000002,"name":"Bo","language":"en"},"message":13}');
INSERT INTO "inbox" VALUES(105,-1005000000033,0,1803916888.0,'{"chat":-1005000000033,"action":["Hint",{"cue":"084f415af341"}],"at":1803916888.0,"by":{"id":5000000002,"name":"Bo","language":"en"},"message":2,"photo":true,"tapped":true,"tap":"5000000085"}');
INSERT INTO "inbox" VALUES(106,-1005000000032,0,1803916888.0,'{"chat":-1005000000032,"action":["Hint",{}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"ours":false,"message":3}');
INSERT INTO "inbox" VALUES(107,5000000002,0,1803916888.0,'{"chat":5000000002,"action":["Inline",{"query":"5000000086","text":"1 2 3 4"}],"at":1803916888.0,"by":{"id":5000000002,"name":"Bo","language":"en"}}');
INSERT INTO "inbox" VALUES(108,-1005000000039,0,1803916888.0,'{"chat":-1005000000039,"action":["Configure",{"name":"size","value":"5"}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"ours":false,"message":3}');
INSERT INTO "inbox" VALUES(109,-1005000000026,0,1803916888.0,'{"chat":-1005000000026,"action":["Play",{"words":"blitz"}],"at":1803916888.0,"by":{"id":5000000003,"name":"Cy","language":"en"},"ours":false,"message":9}');
INSERT INTO "inbox" VALUES(110,5000000001,0,1803916888.0,'{"chat":5000000001,"action":["Results",{"challenge":"025b8a9a021e"}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"message":5,"tapped":true,"tap":"5000000087"}');
INSERT INTO "inbox" VALUES(111,5000000008,0,1803916888.0,'{"chat":5000000008,"action":["Press",{"cue":"060c1d3b993f","key":"0"}],"at":1803916888.0,"by":{"id":5000000008,"name":"Hal","language":"en"},"message":2,"photo":true,"tapped":true,"tap":"5000000088"}');
INSERT INTO "inbox" VALUES(112,5000000003,0,1803916888.0,'{"chat":5000000003,"action":["Start",{}],"at":1803916888.0,"by":{"id":5000000003,"name":"Cy","language":"en"},"message":13}');
INSERT INTO "inbox" VALUES(113,-1005000000032,0,1803916888.0,'{"chat":-1005000000032,"action":["Claim",{"cue":"cc661773308c"}],"at":1803916888.0,"by":{"id":5000000003,"name":"Cy","language":"en"},"message":2,"photo":true,"tapped":true,"tap":"5000000089"}');
INSERT INTO "inbox" VALUES(114,-1005000000043,0,1803916888.0,'{"chat":-1005000000043,"action":["Skip",{}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"ours":false,"message":3}');
INSERT INTO "inbox" VALUES(115,-1005000000043,0,1803916888.0,'{"chat":-1005000000043,"action":["Stop",{}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"ours":false,"message":4}');
INSERT INTO "inbox" VALUES(116,5000000017,0,1803916888.0,'{"chat":5000000017,"action":["Start",{"link":"join_-1005000000038_0_7c2469d495dd"}],"at":1803916888.0,"by":{"id":5000000017,"name":"Quin","language":"en"},"message":3}');
INSERT INTO "inbox" VALUES(117,-1005000000026,0,1803916888.0,'{"chat":-1005000000026,"action":["Flooded",{}],"at":1803916888.0,"by":{"id":5000000019,"name":"Sam","language":"en"},"ours":false,"message":10}');
INSERT INTO "inbox" VALUES(118,-5000000045,0,1803916888.0,'{"chat":-5000000045,"action":["Moved",{"to":-1005000000090}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(119,-5000000045,0,1803916888.0,'{"chat":-5000000045,"action":["Moved",{"to":-1005000000090}],"at":1803916888.0}');
INSERT INTO "inbox" VALUES(120,-1005000000040,0,1803916888.0,'{"chat":-1005000000040,"action":["Membership",{"status":"gone"}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"}}');
INSERT INTO "inbox" VALUES(121,-1005000000035,0,1803916888.0,'{"chat":-1005000000035,"action":["Promoted",{}],"at":1803916888.0,"admin":false}');
INSERT INTO "inbox" VALUES(122,-1005000000026,0,1803916888.0,'{"chat":-1005000000026,"action":["Configure",{"name":"seconds","value":"60"}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"ours":false,"message":7,"admin":true}');
INSERT INTO "inbox" VALUES(123,-1005000000041,0,1803916888.0,'{"chat":-1005000000041,"action":["Promoted",{}],"at":1803916888.0,"admin":false}');
INSERT INTO "inbox" VALUES(124,-1005000000035,0,1803916888.0,'{"chat":-1005000000035,"action":["Shown",{"cue":"a604861e02ec"}],"at":1803916888.0,"message":2}');
INSERT INTO "inbox" VALUES(125,5000000023,0,1803916888.0,'{"chat":5000000023,"action":["LookUp",{"text":"25 50 75 100 3 6 = 952"}],"at":1803916888.0,"by":{"id":5000000023,"name":"Wes","language":"en"},"message":1,"found":{"hands":[{"cards":[25,50,75,100,3,6],"target":952,"ways":["(3 + 100) × 75 × 6 ÷ 50 + 25"]}]}}');
INSERT INTO "inbox" VALUES(126,-1005000000041,0,1803916888.0,'{"chat":-1005000000041,"action":["Unshown",{"cue":"a8ea523d2a54"}],"at":1803916888.0}');
CREATE TABLE lookups (
	player BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player, cards)
);
INSERT INTO "lookups" VALUES(5000000001,'1 2 3 4',1803916881.0);
INSERT INTO "lookups" VALUES(5000000003,'2 4 8 10',1803902434.0);
INSERT INTO "lookups" VALUES(5000000001,'1 5 5 5',1803902434.0);
INSERT INTO "lookups" VALUES(5000000001,'3 3 8 8',1803916882.0);
INSERT INTO "lookups" VALUES(5000000003,'3 3 8 8',1803916888.0);
INSERT INTO "lookups" VALUES(5000000001,'2 4 8 10',1803916881.0);
INSERT INTO "lookups" VALUES(5000000008,'1 5 5 5',1803916884.0);
INSERT INTO "lookups" VALUES(5000000023,'3 6 25 50 75 100',1803916888.0);
INSERT INTO "lookups" VALUES(5000000001,'3 6 25 50 75 100',1803916888.0);
INSERT INTO "lookups" VALUES(5000000002,'1 5 5 5',1803916888.0);
INSERT INTO "lookups" VALUES(5000000010,'4 4 10 10',1803916888.0);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	made DOUBLE NOT NULL, 
	taken BOOLEAN NOT NULL, 
	body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(207,1803916888.0,1,'["Reply",{"chat":5000000003,"text":"✅ <b>8 3 8 3</b> can make 24.\n8 ÷ (3 − 8 ÷ 3) = 24\n1 way · Expert","buttons":[[{"label":"👣 Steps","value":"LookUp|8 3 8 3=24|steps"}]]}]');
INSERT INTO "outbox" VALUES(216,1803916888.0,0,'["Reply",{"chat":5000000016,"text":"✅ Well done! 7.0 s\n1 × 2 × 3 × 4 = 24","kind":"result"}]');
INSERT INTO "outbox" VALUES(217,1803916888.0,0,'["Reply",{"chat":-1005000000030,"text":"🙋 Mo has joined.","kind":"verdict","slot":"verdicts:0","expires":1803917008.0}]');
INSERT INTO "outbox" VALUES(218,1803916888.0,0,'["Reply",{"chat":-1005000000037,"text":"✅ Pia has solved it.","kind":"verdict","slot":"verdicts:0","expires":1803917008.0}]');
INSERT INTO "outbox" VALUES(219,1803916888.0,0,'["Reply",{"chat":5000000006,"text":"✅ Well done! 9.0 s\n10 × 4 − 8 × 2 = 24","kind":"result"}]');
INSERT INTO "outbox" VALUES(220,1803916888.0,0,'["Reply",{"chat":5000000019,"text":"You’re done with this match. Play on alone?","buttons":[[{"label":"▶️ Practice","value":"Play|practice"}],[{"label":"📅 Daily hand","value":"Play|daily"},{"label":"⚡ Blitz","value":"Play|blitz"}],[{"label":"❓ How to play","value":"Ask|help"}]]}]');
INSERT INTO "outbox" VALUES(221,1803916888.0,0,'["Withdraw",{"chat":-1005000000036,"slots":["verdicts:0","lobby:0"]}]');
INSERT INTO "outbox" VALUES(222,1803916888.0,0,'["Reply",{"chat":-1005000000036,"text":"🃏 <b>1 6 9 13</b>\nEasy · 3 points\nMake <b>24</b> in 90 s.\nEveryone who is right scores, with more for speed and for a way of your own.\n🔒 Answer in private. Joining shows your name and way here.","kind":"deal","buttons":[[{"label":"🙋 Join","value":"https://t.me/twentyfour_bot?start=join_-1005000000036_0_bab9f5059285","kind":"link"}]],"picture":["Cards",{"cards":[1,6,9,13]}],"slot":"deal:0","cue":"e023364e433f","expires":1803917008.0}]');
INSERT INTO "outbox" VALUES(223,1803916888.0,0,'["Reply",{"chat":-1005000000038,"text":"🏁 <b>Match over</b>","kind":"result","buttons":[[{"label":"🔁 Play again","value":"Play|sealed 2 1-13 easy =24"},{"label":"🏆 Standings","value":"Top|all|True"}]]}]');
INSERT INTO "outbox" VALUES(224,1803916888.0,0,'["Withdraw",{"chat":-1005000000037,"slots":["verdicts:0","deal:0","still on:0"]}]');
INSERT INTO "outbox" VALUES(225,1803916888.0,0,'["Reply",{"chat":-1005000000037,"text":"⏭ Skipped.\n✅ Pia got it in 7.0 s!\n1 × 2 × 3 × 4 = 24","kind":"result"}]');
INSERT INTO "outbox" VALUES(226,1803916888.0,0,'["Reply",{"chat":5000000012,"text":"✅ Well done! 17.0 s\n1 × 2 × 3 × 4 = 24","kind":"result"}]');
INSERT INTO "outbox" VALUES(227,1803916888.0,0,'["Reply",{"chat":5000000012,"text":"🏁 You’ve played this challenge: 2/3 · 19.0 s","buttons":[[{"label":"▶️ Practice","value":"Play|practice"}],[{"label":"📅 Daily hand","value":"Play|daily"},{"label":"⚡ Blitz","value":"Play|blitz"}]]}]');
INSERT INTO "outbox" VALUES(228,1803916888.0,0,'["Reply",{"chat":5000000022,"text":"Done: I’ve deleted your data.","edit":7,"slot":"edit:7"}]');
INSERT INTO "outbox" VALUES(229,1803916888.0,0,'["Reply",{"chat":5000000002,"text":"👤 <b>Bo</b>\nSolved: 6 hands.\nEasy: 5 · typically 3.0 s · best 1.0 s\nMedium: 1 · typically 7.0 s · best 7.0 s\nStreak: 1 day.\n🎖 Under ten seconds\nThe chart shows your typical seconds, week by week.","picture":["Chart",{"weeks":[["2027-03-01",3.5]]}]}]');
INSERT INTO "outbox" VALUES(230,1803916888.0,0,'["Asked",{"by":5000000002,"reply":{"chat":-1005000000026,"text":"✅ <b>1 5 5 5</b> can make 24.\n(5 − 1 ÷ 5) × 5 = 24\n1 way · Expert","buttons":[[{"label":"👣 Steps","value":"LookUp|1 5 5 5=24|steps"}]],"reply_to":8}}]');
INSERT INTO "outbox" VALUES(231,1803916888.0,0,'["Reply",{"chat":-1005000000031,"text":"❌ Cy: That makes 640, not 24.","kind":"verdict","reply_to":5,"slot":"verdicts:0","expires":1803917008.0}]');
INSERT INTO "outbox" VALUES(232,1803916888.0,0,'["Reply",{"chat":-1005000000031,"text":"❌ Cy: That makes 640, not 24.","kind":"verdict","reply_to":6,"slot":"verdicts:0","expires":1803917008.0}]');
INSERT INTO "outbox" VALUES(233,1803916888.0,0,'["CheckAdmin",{"user":5000000001,"request":{"chat":-1005000000027,"action":["Configure",{"name":"level"}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"ours":false,"message":6}}]');
INSERT INTO "outbox" VALUES(234,1803916888.0,0,'["Reply",{"chat":5000000024,"text":"⚙️ Ajustes para los próximos juegos. Toca uno para cambiarlo.\n\n🌐 Idioma: <b>Español</b>\nBaraja: <b>1-13</b>\nObjetivo: <b>36</b>\nCartas: <b>4</b>\nNivel: <b>Cualquiera</b>\nZona horaria: <b>08:01 GMT+8</b>\nImágenes: <b>Sí</b>","buttons":[[{"label":"🌐 Idioma","value":"Configure|language|"},{"label":"Baraja","value":"Configure|deck|"},{"label":"Objetivo","value":"Configure|target|"}],[{"label":"Cartas","value":"Configure|size|"},{"label":"Nivel","value":"Configure|level|"},{"label":"Zona horaria","value":"Configure|zone|"}],[{"label":"Imágenes","value":"Configure|pictures|"}]]}]');
INSERT INTO "outbox" VALUES(235,1803916888.0,0,'["Menu",{"chat":5000000024,"language":"es"}]');
INSERT INTO "outbox" VALUES(236,1803916888.0,0,'["Search",{"job":["Study",{"hands":[{"cards":[25,50,75,100,3,6],"target":951}]}],"request":{"chat":5000000001,"action":["LookUp",{"text":"25 50 75 100 3 6 = 951"}],"at":1803916888.0,"by":{"id":5000000001,"name":"Ann","language":"en"},"message":6}}]');
INSERT INTO "outbox" VALUES(237,1803916888.0,0,'["Reply",{"chat":5000000010,"text":"🃏 <b>4 4 10 10</b>\nYour hand · Expert\nMake <b>24</b>. Tap a card, a sign and a card, or type your answer.","kind":"deal","buttons":[[{"label":"4","value":"Press|be6c4c41d9c0|0"},{"label":"4","value":"Press|be6c4c41d9c0|1"},{"label":"10","value":"Press|be6c4c41d9c0|2"},{"label":"10","value":"Press|be6c4c41d9c0|3"}],[{"label":"+","value":"Press|be6c4c41d9c0|+"},{"label":"−","value":"Press|be6c4c41d9c0|-"},{"label":"×","value":"Press|be6c4c41d9c0|*"},{"label":"÷","value":"Press|be6c4c41d9c0|/"}],[{"label":"↩️ Undo","value":"Press|be6c4c41d9c0|undo0"},{"label":"🔄 Restart","value":"Press|be6c4c41d9c0|restart"}],[{"label":"💡 Hint","value":"Hint|be6c4c41d9c0"},{"label":"⏭ Skip","value":"Skip|be6c4c41d9c0"}]],"picture":["Cards",{"cards":[4,4,10,10]}],"cue":"be6c4c41d9c0"}]');
INSERT INTO "outbox" VALUES(238,1803916888.0,0,'["CheckAdmin",{"user":null,"request":{"chat":-1005000000042,"action":["Promoted",{}],"at":1803916888.0}}]');
INSERT INTO "outbox" VALUES(239,1803916888.0,0,'["Search",{"job":["Draw",{"options":{"hands":1,"size":5,"level":"easy"},"seed":560025634}],"request":{"chat":-1005000000042,"action":["Alarm",{"cue":"409a909ff497"}],"at":1803916888.0}}]');
INSERT INTO "outbox" VALUES(240,1803916888.0,0,'["Reply",{"chat":5000000020,"text":"🃏 <b>2 4 8 11</b>\nBlitz · Hand 2 · Medium · ⏱ 126 s left\nMake <b>24</b>.","buttons":[[{"label":"[ 2 ]","value":"Press|8296baeb41a5|0"},{"label":"4","value":"Press|8296baeb41a5|1"},{"label":"8","value":"Press|8296baeb41a5|2"},{"label":"11","value":"Press|8296baeb41a5|3"}],[{"label":"+","value":"Press|8296baeb41a5|+"},{"label":"−","value":"Press|8296baeb41a5|-"},{"label":"×","value":"Press|8296baeb41a5|*"},{"label":"÷","value":"Press|8296baeb41a5|/"}],[{"label":"↩️ Undo","value":"Press|8296baeb41a5|undo0"},{"label":"🔄 Restart","value":"Press|8296baeb41a5|restart"}],[{"label":"💡 Hint","value":"Hint|8296baeb41a5"},{"label":"⏭ Skip","value":"Skip|8296baeb41a5"}]],"edit":5,"caption":true,"slot":"edit:5"}]');
CREATE TABLE pictures (
	name TEXT NOT NULL, 
	file_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(2, 2, 3, 8), target=24)','photo-5000000046',1803902422.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(4, 7, 12, 12), target=24)','photo-5000000047',1803902425.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 4, 8, 12), target=24)','photo-5000000048',1803902430.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(4, 10, 10, 12), target=24)','photo-5000000049',1803902434.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(2, 5, 10, 13), target=24)','photo-5000000050',1803902439.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 1, 2, 9), target=24)','photo-5000000051',1803902525.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(3, 3, 8, 8), target=24)','photo-5000000055',1803916867.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 5, 5, 5), target=24)','photo-5000000056',1803916867.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 2, 3, 4), target=24)','photo-5000000059',1803916871.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(8, 8, 12, 13), target=24)','photo-5000000060',1803916871.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(10, 13, 13, 13), target=24)','photo-5000000061',1803916879.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(2, 4, 8, 10), target=24)','photo-5000000064',1803916879.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 9, 10, 11), target=24)','photo-5000000066',1803916882.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(3, 6, 7, 8), target=24)','photo-5000000068',1803916882.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 5, 5, 12), target=24)','photo-5000000069',1803916882.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(3, 8, 13, 13), target=24)','photo-5000000070',1803916882.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(2, 4, 4, 4), target=24)','photo-5000000071',1803916882.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(4, 10, 11, 13), target=24)','photo-5000000075',1803916884.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(2, 4, 8, 11), target=24)','photo-5000000076',1803916886.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 3, 6, 8), target=24)','photo-5000000077',1803916886.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 4, 7, 8), target=24)','photo-5000000078',1803916887.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(2, 5, 6, 12), target=24)','photo-5000000079',1803916887.0);
INSERT INTO "pictures" VALUES('2424242424 Cards(cards=(1, 6, 8, 10), target=24)','photo-5000000080',1803916888.0);
CREATE TABLE players (
	player BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "players" VALUES(5000000002,'Bo');
INSERT INTO "players" VALUES(5000000003,'Cy');
INSERT INTO "players" VALUES(5000000001,'Ann');
INSERT INTO "players" VALUES(5000000010,'Jo');
INSERT INTO "players" VALUES(5000000009,'Ida');
INSERT INTO "players" VALUES(5000000011,'Kit');
INSERT INTO "players" VALUES(5000000012,'Lu');
INSERT INTO "players" VALUES(5000000007,'Gus');
INSERT INTO "players" VALUES(5000000020,'Tia');
CREATE TABLE ratings (
	chat BIGINT NOT NULL, 
	player BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	PRIMARY KEY (chat, player)
);
INSERT INTO "ratings" VALUES(-1005000000025,5000000002,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "ratings" VALUES(-1005000000025,5000000003,2.23646105068595026912e+01,8.06590141354368);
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
INSERT INTO "results" VALUES(1,-1005000000025,5000000002,1803902405.0,'1 2 4 5','easy',4.0);
INSERT INTO "results" VALUES(2,-1005000000025,5000000002,1803902417.0,'1 1 4 5','easy',7.0);
INSERT INTO "results" VALUES(3,-1005000000034,5000000002,1803902425.0,'2 2 3 8','easy',3.0);
INSERT INTO "results" VALUES(4,5000000003,5000000003,1803902434.0,'4 7 12 12','medium',9.0);
INSERT INTO "results" VALUES(5,5000000010,5000000010,1803902439.0,'4 10 10 12','hard',5.0);
INSERT INTO "results" VALUES(6,5000000002,5000000002,1803916867.0,'4 7 12 12','medium',7.0);
INSERT INTO "results" VALUES(7,-1005000000027,5000000002,1803916874.0,'8 8 12 13','easy',3.0);
INSERT INTO "results" VALUES(8,5000000007,5000000007,1803916884.0,'2 4 4 4','easy',2.0);
INSERT INTO "results" VALUES(9,5000000020,5000000020,1803916886.0,'4 10 11 13','hard',2.0);
INSERT INTO "results" VALUES(11,-1005000000028,5000000002,1803916888.0,'2 5 6 12','easy',1.0);
CREATE TABLE standings (
	chat BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (chat, period, player)
);
INSERT INTO "standings" VALUES(-1005000000025,'2027-W09',5000000002,6);
INSERT INTO "standings" VALUES(-1005000000025,'all',5000000002,6);
INSERT INTO "standings" VALUES(-1005000000034,'2027-W09',5000000002,3);
INSERT INTO "standings" VALUES(-1005000000034,'all',5000000002,3);
INSERT INTO "standings" VALUES(5000000003,'2027-W09',5000000003,4);
INSERT INTO "standings" VALUES(5000000003,'all',5000000003,4);
INSERT INTO "standings" VALUES(5000000010,'2027-W09',5000000010,5);
INSERT INTO "standings" VALUES(5000000010,'all',5000000010,5);
INSERT INTO "standings" VALUES(5000000002,'2027-W09',5000000002,4);
INSERT INTO "standings" VALUES(5000000002,'all',5000000002,4);
INSERT INTO "standings" VALUES(-1005000000027,'2027-W09',5000000002,3);
INSERT INTO "standings" VALUES(-1005000000027,'all',5000000002,3);
INSERT INTO "standings" VALUES(5000000007,'2027-W09',5000000007,3);
INSERT INTO "standings" VALUES(5000000007,'all',5000000007,3);
INSERT INTO "standings" VALUES(5000000020,'2027-W09',5000000020,5);
INSERT INTO "standings" VALUES(5000000020,'all',5000000020,5);
INSERT INTO "standings" VALUES(-1005000000028,'2027-W09',5000000002,3);
INSERT INTO "standings" VALUES(-1005000000028,'all',5000000002,3);
CREATE TABLE updates (
	id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "updates" VALUES(500000151,1803916888.0);
INSERT INTO "updates" VALUES(500000152,1803916888.0);
INSERT INTO "updates" VALUES(500000153,1803916888.0);
INSERT INTO "updates" VALUES(500000154,1803916888.0);
INSERT INTO "updates" VALUES(500000155,1803916888.0);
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
INSERT INTO "sqlite_sequence" VALUES('outbox',240);
COMMIT;
