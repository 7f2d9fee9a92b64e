SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
COMMENT ON SCHEMA public IS '';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.gathering_members (
    device text NOT NULL,
    gathering_id text NOT NULL
);
CREATE TABLE public.gatherings (
    id text NOT NULL,
    data text NOT NULL,
    version integer NOT NULL,
    updated double precision NOT NULL
);
CREATE TABLE public.log (
    table_id text NOT NULL,
    version integer NOT NULL,
    kind text NOT NULL,
    data text NOT NULL,
    request text NOT NULL
);
CREATE TABLE public.members (
    device text NOT NULL,
    table_id text NOT NULL
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.tables (
    id text NOT NULL,
    setup text,
    version integer NOT NULL,
    waiting_for text,
    listing text,
    updated double precision NOT NULL,
    deadline double precision
);
INSERT INTO public.alembic_version VALUES
	('3');
INSERT INTO public.gathering_members VALUES
	('04e62ee3cb270846c72ef614463cd641', 'vucps5klqumjx3vpqhwjsv6v'),
	('3fbf309540ab897569a4558919997f6b', 'vucps5klqumjx3vpqhwjsv6v'),
	('4e38008257c712e4a806a5e036207656', 'vucps5klqumjx3vpqhwjsv6v'),
	('9ef40aa57fc50422f34d5ddc974ae522', 'vucps5klqumjx3vpqhwjsv6v'),
	('04e62ee3cb270846c72ef614463cd641', 'wgfm4jztaxl74f3ojfi7exuf'),
	('0c0758b8eef0e3f1d25aa215d0ed0f53', 'wgfm4jztaxl74f3ojfi7exuf'),
	('3fbf309540ab897569a4558919997f6b', 'wgfm4jztaxl74f3ojfi7exuf'),
	('4e38008257c712e4a806a5e036207656', 'wgfm4jztaxl74f3ojfi7exuf'),
	('9ef40aa57fc50422f34d5ddc974ae522', 'wgfm4jztaxl74f3ojfi7exuf'),
	('b604b2fca08742778eccb7ab118861ae', 'wgfm4jztaxl74f3ojfi7exuf'),
	('f6235288956529f49cd1860ff4fb1b86', 'wgfm4jztaxl74f3ojfi7exuf'),
	('04e62ee3cb270846c72ef614463cd641', 'xbmgrov3jlu4drs56mtzdtze'),
	('3fbf309540ab897569a4558919997f6b', 'xbmgrov3jlu4drs56mtzdtze'),
	('4e38008257c712e4a806a5e036207656', 'xbmgrov3jlu4drs56mtzdtze'),
	('f6235288956529f49cd1860ff4fb1b86', 'xbmgrov3jlu4drs56mtzdtze');
INSERT INTO public.gatherings VALUES
	('wgfm4jztaxl74f3ojfi7exuf', '{"id":"wgfm4jztaxl74f3ojfi7exuf","plan":{"name":"Tuesday","game":"pifrog","options":{"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"format":"swiss","table_size":2,"clock":null},"organisers":["3fbf309540ab897569a4558919997f6b"],"hide_standings":false,"finished":false,"players":[{"seat":{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},"status":"in"},{"seat":{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},"status":"in"},{"seat":{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},"status":"in"},{"seat":{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},"status":"in"},{"seat":{"kind":"person","name":"Cat","animal":"cat","help":"show","bot":"","device":"b604b2fca08742778eccb7ab118861ae"},"status":"in"},{"seat":{"kind":"person","name":"Ada 2","animal":"fox","help":"show","bot":"","device":"0c0758b8eef0e3f1d25aa215d0ed0f53"},"status":"in"}],"rounds":[[[[[1,3],["",""],[[1],"decided"]],[[2,4],["",""],[[0],"decided"]]],[0]],[[[[3,2],["",""],[[0],"captures"]],[[4,0],["",""],[[],"not_played"]]],[1]],[[[[0,3],["",""],[[0],"captures"]],[[2,1],["",""],[[1],"withdrawal"]]],[4]],[[[[1,0],["",""],null],[[3,4],["","random"],null],[[5,2],["",""],null]],[]]],"requests":[],"version":20}', 20, 1798606960.9240694),
	('xbmgrov3jlu4drs56mtzdtze', '{"id":"xbmgrov3jlu4drs56mtzdtze","plan":{"name":"Finals","game":"pifrog","options":{"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"format":"round_robin","table_size":2,"clock":{"seconds":300,"increment":3}},"organisers":["3fbf309540ab897569a4558919997f6b"],"hide_standings":false,"finished":true,"players":[{"seat":{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},"status":"in"},{"seat":{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},"status":"in"},{"seat":{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},"status":"in"}],"rounds":[[[[[1,2],["",""],[[],"decided"]]],[0]],[[[[2,0],["",""],[[0],"captures"]]],[1]],[[[[0,1],["",""],[[1],"decided"]]],[2]]],"requests":[],"version":12}', 12, 1798606961.2201996),
	('vucps5klqumjx3vpqhwjsv6v', '{"id":"vucps5klqumjx3vpqhwjsv6v","plan":{"name":"Class 2b","game":"frogiz","options":{"row":1},"format":"mixed","table_size":4,"clock":null},"organisers":["3fbf309540ab897569a4558919997f6b"],"hide_standings":true,"finished":false,"players":[{"seat":{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},"status":"out"},{"seat":{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},"status":"in"},{"seat":{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},"status":"in"},{"seat":{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},"status":"in"}],"rounds":[[[[[0,1,2,3],["","","",""],[[1],"decided"]]],[]],[[[[1,3,2,0],["","","","greedy"],null]],[]]],"requests":[],"version":9}', 9, 1798606961.4564378);
INSERT INTO public.log VALUES
	('2ec3mgjlvqjjo2aczdymdirc', 1, 'action', '{"action":"d3xd4"}', 'a0fa24402345719f3f8c'),
	('ehgp54scnn7smcifw6arlh6f', 1, 'seat', '{"number":1,"seat":{"kind":"person","name":"Ben","animal":"","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"}}', '93d9e086b41067c78aac'),
	('ehgp54scnn7smcifw6arlh6f', 2, 'action', '{"action":"d1-d2"}', '758ec2ee4abc6bd6991b'),
	('ehgp54scnn7smcifw6arlh6f', 3, 'action', '{"action":"d7-d6","clock":{"left":[300.0,300.0],"since":0.462}}', 'c171dc25906670f66282'),
	('ehgp54scnn7smcifw6arlh6f', 4, 'action', '{"action":"c1-c2","clock":{"left":[302.991,300.0],"since":0.471}}', '9c0ea18a8a3001df5c5b'),
	('ehgp54scnn7smcifw6arlh6f', 5, 'action', '{"action":"c7-c6","clock":{"left":[302.991,302.995],"since":0.476}}', '79d311e01babd4b0dfc4'),
	('ehgp54scnn7smcifw6arlh6f', 6, 'resign', '{"seat":1,"clock":{"left":[302.985,302.995],"since":null}}', ''),
	('ffoxm7obolhne5n4op4lnz56', 1, 'action', '{"action":"a1=ne"}', '75d15f2a4d6e915de178'),
	('he6hxn2j2kduet2lua2jvur2', 1, 'action', '{"action":"d3xd4"}', '8a228ed8edc566000d03'),
	('kmrnwocwyd5rcv4jdubrtkce', 1, 'seat', '{"number":3,"seat":{"kind":"bot","name":"","animal":"","help":"show","bot":"greedy","device":""}}', ''),
	('kyvt4bkxzbg6en3aewyhlehb', 1, 'stop', '{}', ''),
	('menzp2sbgb7qtkxwmcdcyelq', 1, 'action', '{"action":"draw"}', '66d5594600b4e30f89ed'),
	('menzp2sbgb7qtkxwmcdcyelq', 2, 'action', '{"action":"place:1"}', '3fa8c60d2616c9c5edc2'),
	('menzp2sbgb7qtkxwmcdcyelq', 3, 'action', '{"action":"discard"}', 'db8be5b090cd777a8f59'),
	('menzp2sbgb7qtkxwmcdcyelq', 4, 'action', '{"action":"draw"}', 'd5db3e72e69c16b979a6'),
	('menzp2sbgb7qtkxwmcdcyelq', 5, 'action', '{"action":"discard"}', '77882b7e3bb15e9fa772'),
	('menzp2sbgb7qtkxwmcdcyelq', 6, 'action', '{"action":"draw"}', 'c78f398999c156d81a49'),
	('menzp2sbgb7qtkxwmcdcyelq', 7, 'action', '{"action":"place:1"}', 'e0b82983e7cbaf6bf29a'),
	('menzp2sbgb7qtkxwmcdcyelq', 8, 'action', '{"action":"discard"}', '8d367ad1477942bfdfed'),
	('menzp2sbgb7qtkxwmcdcyelq', 9, 'action', '{"action":"draw"}', '3ba4ddccf9f2edad649f'),
	('menzp2sbgb7qtkxwmcdcyelq', 10, 'action', '{"action":"discard"}', '442c08bb5fa03ea6f4b7'),
	('n27du3zjh3obac3nodzoibku', 1, 'resign', '{"seat":0}', ''),
	('nhxxr627zq6axaygdwtmaqje', 1, 'seat', '{"number":1,"seat":{"kind":"person","name":"Ben","animal":"","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"}}', '00f89f63a6769ce99a70'),
	('nhxxr627zq6axaygdwtmaqje', 2, 'seat', '{"number":1,"seat":{"kind":"bot","name":"","animal":"","help":"show","bot":"greedy","device":""}}', ''),
	('nr5wpfntizrs3xblnsdxa7cq', 1, 'action', '{"action":"d3xd4"}', 'e1fcf452fda528a88303'),
	('nvp3d4saolw6kmrlcpz7xzrc', 1, 'seat', '{"number":1,"seat":{"kind":"bot","name":"","animal":"","help":"show","bot":"random","device":""}}', ''),
	('qjy55fmriz7wuoxktcm4d5is', 1, 'action', '{"action":"d3xd4"}', 'b43d0223549a1a4c1e49'),
	('qpvamcgmpvjeb43dl3gfn24j', 1, 'action', '{"action":"d3xd4"}', 'e45f4ce76fc59c408f3c'),
	('r63fiebjao72q6bjzbzclniq', 1, 'action', '{"action":"d3xd4"}', 'ccb23e17923c2a3ac286'),
	('rrjpqyiulluv7hljkdhoz6ey', 1, 'action', '{"action":"d3xd4"}', '7a9683144996c077a9a3'),
	('xw6hlx2lipfjad45iukwb4ts', 1, 'action', '{"action":"a1=ne"}', '5969b84867c09683a447'),
	('xw6hlx2lipfjad45iukwb4ts', 2, 'action', '{"action":"a7=n"}', 'd0a0c54a49fee93aaf45'),
	('yvwtohgo5x7o5oftouz5qgzm', 1, 'action', '{"action":"d3xd4"}', '67b8846a3b68d6bde941');
INSERT INTO public.members VALUES
	('9ef40aa57fc50422f34d5ddc974ae522', '2ec3mgjlvqjjo2aczdymdirc'),
	('f6235288956529f49cd1860ff4fb1b86', '2ec3mgjlvqjjo2aczdymdirc'),
	('wgfm4jztaxl74f3ojfi7exuf', '2ec3mgjlvqjjo2aczdymdirc'),
	('4e38008257c712e4a806a5e036207656', 'ehgp54scnn7smcifw6arlh6f'),
	('f6235288956529f49cd1860ff4fb1b86', 'ehgp54scnn7smcifw6arlh6f'),
	('f6235288956529f49cd1860ff4fb1b86', 'ffoxm7obolhne5n4op4lnz56'),
	('04e62ee3cb270846c72ef614463cd641', 'he6hxn2j2kduet2lua2jvur2'),
	('4e38008257c712e4a806a5e036207656', 'he6hxn2j2kduet2lua2jvur2'),
	('xbmgrov3jlu4drs56mtzdtze', 'he6hxn2j2kduet2lua2jvur2'),
	('04e62ee3cb270846c72ef614463cd641', 'i5v6z4onejsi3qwx3efehi7p'),
	('0c0758b8eef0e3f1d25aa215d0ed0f53', 'i5v6z4onejsi3qwx3efehi7p'),
	('wgfm4jztaxl74f3ojfi7exuf', 'i5v6z4onejsi3qwx3efehi7p'),
	('04e62ee3cb270846c72ef614463cd641', 'kmrnwocwyd5rcv4jdubrtkce'),
	('4e38008257c712e4a806a5e036207656', 'kmrnwocwyd5rcv4jdubrtkce'),
	('9ef40aa57fc50422f34d5ddc974ae522', 'kmrnwocwyd5rcv4jdubrtkce'),
	('vucps5klqumjx3vpqhwjsv6v', 'kmrnwocwyd5rcv4jdubrtkce'),
	('04e62ee3cb270846c72ef614463cd641', 'kyvt4bkxzbg6en3aewyhlehb'),
	('b604b2fca08742778eccb7ab118861ae', 'kyvt4bkxzbg6en3aewyhlehb'),
	('wgfm4jztaxl74f3ojfi7exuf', 'kyvt4bkxzbg6en3aewyhlehb'),
	('04e62ee3cb270846c72ef614463cd641', 'menzp2sbgb7qtkxwmcdcyelq'),
	('4e38008257c712e4a806a5e036207656', 'menzp2sbgb7qtkxwmcdcyelq'),
	('9ef40aa57fc50422f34d5ddc974ae522', 'menzp2sbgb7qtkxwmcdcyelq'),
	('f6235288956529f49cd1860ff4fb1b86', 'menzp2sbgb7qtkxwmcdcyelq'),
	('vucps5klqumjx3vpqhwjsv6v', 'menzp2sbgb7qtkxwmcdcyelq'),
	('04e62ee3cb270846c72ef614463cd641', 'n27du3zjh3obac3nodzoibku'),
	('4e38008257c712e4a806a5e036207656', 'n27du3zjh3obac3nodzoibku'),
	('wgfm4jztaxl74f3ojfi7exuf', 'n27du3zjh3obac3nodzoibku'),
	('f6235288956529f49cd1860ff4fb1b86', 'nhxxr627zq6axaygdwtmaqje'),
	('f6235288956529f49cd1860ff4fb1b86', 'nr5wpfntizrs3xblnsdxa7cq'),
	('9ef40aa57fc50422f34d5ddc974ae522', 'nvp3d4saolw6kmrlcpz7xzrc'),
	('wgfm4jztaxl74f3ojfi7exuf', 'nvp3d4saolw6kmrlcpz7xzrc'),
	('4e38008257c712e4a806a5e036207656', 'nxobi3fk5su7t66nngfkam3g'),
	('f6235288956529f49cd1860ff4fb1b86', 'nxobi3fk5su7t66nngfkam3g'),
	('wgfm4jztaxl74f3ojfi7exuf', 'nxobi3fk5su7t66nngfkam3g'),
	('4e38008257c712e4a806a5e036207656', 'qjy55fmriz7wuoxktcm4d5is'),
	('9ef40aa57fc50422f34d5ddc974ae522', 'qjy55fmriz7wuoxktcm4d5is'),
	('wgfm4jztaxl74f3ojfi7exuf', 'qjy55fmriz7wuoxktcm4d5is'),
	('04e62ee3cb270846c72ef614463cd641', 'qpvamcgmpvjeb43dl3gfn24j'),
	('f6235288956529f49cd1860ff4fb1b86', 'qpvamcgmpvjeb43dl3gfn24j'),
	('xbmgrov3jlu4drs56mtzdtze', 'qpvamcgmpvjeb43dl3gfn24j'),
	('4e38008257c712e4a806a5e036207656', 'r63fiebjao72q6bjzbzclniq'),
	('f6235288956529f49cd1860ff4fb1b86', 'r63fiebjao72q6bjzbzclniq'),
	('xbmgrov3jlu4drs56mtzdtze', 'r63fiebjao72q6bjzbzclniq'),
	('04e62ee3cb270846c72ef614463cd641', 'rrjpqyiulluv7hljkdhoz6ey'),
	('9ef40aa57fc50422f34d5ddc974ae522', 'rrjpqyiulluv7hljkdhoz6ey'),
	('wgfm4jztaxl74f3ojfi7exuf', 'rrjpqyiulluv7hljkdhoz6ey'),
	('f6235288956529f49cd1860ff4fb1b86', 'xw6hlx2lipfjad45iukwb4ts'),
	('b604b2fca08742778eccb7ab118861ae', 'yvwtohgo5x7o5oftouz5qgzm'),
	('f6235288956529f49cd1860ff4fb1b86', 'yvwtohgo5x7o5oftouz5qgzm'),
	('wgfm4jztaxl74f3ojfi7exuf', 'yvwtohgo5x7o5oftouz5qgzm');
INSERT INTO public.settings VALUES
	('secret', '2ef9dcc177d1fdc3f952a8a0f685235c2bd03162fd74112358132386f5c72022'),
	('pulse', '[1798606961.0437796,0.0]');
INSERT INTO public.tables VALUES
	('qjy55fmriz7wuoxktcm4d5is', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.5171943}', 1, NULL, '{"id":"qjy55fmriz7wuoxktcm4d5is","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"}],"next":null,"progress":[[5,5],[4,5]]}', 1798606960.5413957, NULL),
	('kyvt4bkxzbg6en3aewyhlehb', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"Cat","animal":"cat","help":"show","bot":"","device":"b604b2fca08742778eccb7ab118861ae"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.5174532}', 1, NULL, '{"id":"kyvt4bkxzbg6en3aewyhlehb","game":"pifrog","version":1,"actions":0,"to_move":null,"outcome":{"winners":[],"reason":"unfinished"},"seats":[{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"Cat","animal":"cat","help":"show","bot":"","device":"b604b2fca08742778eccb7ab118861ae"}],"next":null,"progress":[[4,5],[4,5]]}', 1798606960.62014, NULL),
	('rrjpqyiulluv7hljkdhoz6ey', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.6784656}', 1, NULL, '{"id":"rrjpqyiulluv7hljkdhoz6ey","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"}],"next":null,"progress":[[5,5],[4,5]]}', 1798606960.694579, NULL),
	('yvwtohgo5x7o5oftouz5qgzm', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Cat","animal":"cat","help":"show","bot":"","device":"b604b2fca08742778eccb7ab118861ae"},{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.6787071}', 1, NULL, '{"id":"yvwtohgo5x7o5oftouz5qgzm","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Cat","animal":"cat","help":"show","bot":"","device":"b604b2fca08742778eccb7ab118861ae"},{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"next":null,"progress":[[5,5],[4,5]]}', 1798606960.7086942, NULL),
	('2ec3mgjlvqjjo2aczdymdirc', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.7824955}', 1, NULL, '{"id":"2ec3mgjlvqjjo2aczdymdirc","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"}],"next":null,"progress":[[5,5],[4,5]]}', 1798606960.790283, NULL),
	('n27du3zjh3obac3nodzoibku', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.7827227}', 1, NULL, '{"id":"n27du3zjh3obac3nodzoibku","game":"pifrog","version":1,"actions":0,"to_move":null,"outcome":{"winners":[1],"reason":"resignation"},"seats":[{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"}],"next":null,"progress":[[4,5],[4,5]]}', 1798606960.8212473, NULL),
	('nxobi3fk5su7t66nngfkam3g', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.9040148}', 0, '4e38008257c712e4a806a5e036207656', '{"id":"nxobi3fk5su7t66nngfkam3g","game":"pifrog","version":0,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"next":null,"progress":[[4,5],[4,5]]}', 1798606960.9041016, NULL),
	('nvp3d4saolw6kmrlcpz7xzrc', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},{"kind":"person","name":"Cat","animal":"cat","help":"show","bot":"","device":"b604b2fca08742778eccb7ab118861ae"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.9042914}', 1, '9ef40aa57fc50422f34d5ddc974ae522', '{"id":"nvp3d4saolw6kmrlcpz7xzrc","game":"pifrog","version":1,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},{"kind":"bot","name":"","animal":"","help":"show","bot":"random","device":""}],"next":null,"progress":[[4,5],[4,5]]}', 1798606960.9364898, NULL),
	('i5v6z4onejsi3qwx3efehi7p', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ada 2","animal":"fox","help":"show","bot":"","device":"0c0758b8eef0e3f1d25aa215d0ed0f53"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"}],"host":"wgfm4jztaxl74f3ojfi7exuf","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"wgfm4jztaxl74f3ojfi7exuf","started":1798606960.904563}', 0, '0c0758b8eef0e3f1d25aa215d0ed0f53', '{"id":"i5v6z4onejsi3qwx3efehi7p","game":"pifrog","version":0,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada 2","animal":"fox","help":"show","bot":"","device":"0c0758b8eef0e3f1d25aa215d0ed0f53"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"}],"next":null,"progress":[[4,5],[4,5]]}', 1798606960.904633, NULL),
	('he6hxn2j2kduet2lua2jvur2', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"}],"host":"xbmgrov3jlu4drs56mtzdtze","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"xbmgrov3jlu4drs56mtzdtze","clock":{"seconds":300,"increment":3},"started":1798606961.0155516}', 1, NULL, '{"id":"he6hxn2j2kduet2lua2jvur2","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"}],"next":null,"progress":[[5,5],[4,5]]}', 1798606961.0520911, NULL),
	('qpvamcgmpvjeb43dl3gfn24j', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"host":"xbmgrov3jlu4drs56mtzdtze","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"xbmgrov3jlu4drs56mtzdtze","clock":{"seconds":300,"increment":3},"started":1798606961.0880058}', 1, NULL, '{"id":"qpvamcgmpvjeb43dl3gfn24j","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"next":null,"progress":[[5,5],[4,5]]}', 1798606961.0975692, NULL),
	('r63fiebjao72q6bjzbzclniq', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"}],"host":"xbmgrov3jlu4drs56mtzdtze","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"xbmgrov3jlu4drs56mtzdtze","clock":{"seconds":300,"increment":3},"started":1798606961.1400943}', 1, NULL, '{"id":"r63fiebjao72q6bjzbzclniq","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"}],"next":null,"progress":[[5,5],[4,5]]}', 1798606961.1486948, NULL),
	('menzp2sbgb7qtkxwmcdcyelq', '{"game":"frogiz","options":{"players":4,"first":0,"row":[1,1,1,1],"climb_to":null,"last_chance":true,"seed":"124569733328361064062357716835005906892"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"}],"host":"vucps5klqumjx3vpqhwjsv6v","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"vucps5klqumjx3vpqhwjsv6v","started":1798606961.3137743}', 10, NULL, '{"id":"menzp2sbgb7qtkxwmcdcyelq","game":"frogiz","version":10,"actions":10,"to_move":null,"outcome":{"winners":[0,2],"reason":"row"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"}],"next":null,"progress":[[1,1],[1,1],[1,1],[1,1]]}', 1798606961.3852763, NULL),
	('kmrnwocwyd5rcv4jdubrtkce', '{"game":"frogiz","options":{"players":4,"first":0,"row":[1,1,1,1],"climb_to":null,"last_chance":true,"seed":"137770537453193767261921990596602291958"},"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"host":"vucps5klqumjx3vpqhwjsv6v","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"gathering":"vucps5klqumjx3vpqhwjsv6v","started":1798606961.4398203}', 1, '4e38008257c712e4a806a5e036207656', '{"id":"kmrnwocwyd5rcv4jdubrtkce","game":"frogiz","version":1,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ben","animal":"fox","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"},{"kind":"person","name":"נועה","animal":"fox","help":"show","bot":"","device":"9ef40aa57fc50422f34d5ddc974ae522"},{"kind":"person","name":"Zoë","animal":"fox","help":"show","bot":"","device":"04e62ee3cb270846c72ef614463cd641"},{"kind":"bot","name":"","animal":"","help":"show","bot":"greedy","device":""}],"next":null,"progress":[[0,1],[0,1],[0,1],[0,1]]}', 1798606961.4691648, NULL),
	('ehgp54scnn7smcifw6arlh6f', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"f6235288956529f49cd1860ff4fb1b86","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"clock":{"seconds":300,"increment":3},"started":1798606961.4777188}', 6, NULL, '{"id":"ehgp54scnn7smcifw6arlh6f","game":"pifrog","version":6,"actions":4,"to_move":null,"outcome":{"winners":[0],"reason":"resignation"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"Ben","animal":"","help":"show","bot":"","device":"4e38008257c712e4a806a5e036207656"}],"next":null,"progress":[[0,5],[0,5]]}', 1798606961.5257452, NULL),
	('ffoxm7obolhne5n4op4lnz56', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"captures_to_win":[4,5]},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"host":"f6235288956529f49cd1860ff4fb1b86","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"head_start":{"seat":0,"steps":1,"replaced":{"captures_to_win":[5,5],"home_to_win":[3,3]}},"started":1798606961.5342336}', 1, 'f6235288956529f49cd1860ff4fb1b86', '{"id":"ffoxm7obolhne5n4op4lnz56","game":"pifrog","version":1,"actions":1,"to_move":1,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"next":null,"progress":[[0,4],[0,5]]}', 1798606961.546678, NULL),
	('xw6hlx2lipfjad45iukwb4ts', '{"game":"pifrog","options":{"layout":"staggered","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"captures_to_win":[4,4],"home_to_win":[3,2]},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"host":"f6235288956529f49cd1860ff4fb1b86","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"started":1798606961.5530014}', 2, 'f6235288956529f49cd1860ff4fb1b86', '{"id":"xw6hlx2lipfjad45iukwb4ts","game":"pifrog","version":2,"actions":2,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"}],"next":null,"progress":[[0,4],[0,4]]}', 1798606961.5840726, NULL),
	('nhxxr627zq6axaygdwtmaqje', '{"game":"frogiz","options":{"players":2,"first":0,"row":[3,3],"climb_to":null,"last_chance":true,"seed":"91998155912045048016974663867557770222"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"f6235288956529f49cd1860ff4fb1b86","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"started":1798606961.5938034}', 2, 'f6235288956529f49cd1860ff4fb1b86', '{"id":"nhxxr627zq6axaygdwtmaqje","game":"frogiz","version":2,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"bot","name":"","animal":"","help":"show","bot":"greedy","device":""}],"next":null,"progress":[[0,3],[0,3]]}', 1798606961.6058898, NULL),
	('nr5wpfntizrs3xblnsdxa7cq', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"bot","name":"","animal":"","help":"show","bot":"level1","device":""}],"host":"f6235288956529f49cd1860ff4fb1b86","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null,"started":1798606961.6164346}', 1, NULL, '{"id":"nr5wpfntizrs3xblnsdxa7cq","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Ada","animal":"fox","help":"show","bot":"","device":"f6235288956529f49cd1860ff4fb1b86"},{"kind":"bot","name":"","animal":"","help":"show","bot":"level1","device":""}],"next":null,"progress":[[5,5],[4,5]]}', 1798606961.6297197, NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.gathering_members
    ADD CONSTRAINT gathering_members_pkey PRIMARY KEY (device, gathering_id);
ALTER TABLE ONLY public.gatherings
    ADD CONSTRAINT gatherings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (table_id, version);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (device, table_id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX ix_gathering_members_gathering_id ON public.gathering_members USING btree (gathering_id);
CREATE INDEX ix_members_table_id ON public.members USING btree (table_id);
CREATE INDEX tables_by_deadline ON public.tables USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX tables_for_bots ON public.tables USING btree (updated) WHERE (waiting_for = 'bot'::text);
ALTER TABLE ONLY public.gathering_members
    ADD CONSTRAINT gathering_members_gathering_id_fkey FOREIGN KEY (gathering_id) REFERENCES public.gatherings(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
REVOKE USAGE ON SCHEMA public FROM PUBLIC;
