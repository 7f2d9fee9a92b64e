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
    updated double precision NOT NULL
);
INSERT INTO public.alembic_version VALUES
	('1');
INSERT INTO public.log VALUES
	('4czyrwgi4caxkm2bx7qsgfx4', 1, 'action', '{"action":"d1-d2"}', 'e2dfbe9f9018e6c7e4d3'),
	('5rorxbkph2zeg3yytupoj5hh', 1, 'seat', '{"number":1,"seat":{"kind":"person","name":"בן","animal":"fox","help":"look","bot":"","device":"fbcc22311138ac10bddc8abdf1bac737"}}', 'ae793474ef56274e4cc3'),
	('5rorxbkph2zeg3yytupoj5hh', 2, 'action', '{"action":"a1-a2"}', '2b0e8f98523941b9617c'),
	('5rorxbkph2zeg3yytupoj5hh', 3, 'offer', '{"command":"draw","seat":0,"accepted":[0]}', '0a7360d3b6869479be55'),
	('5rorxbkph2zeg3yytupoj5hh', 4, 'draw', '{}', 'c96550986aed249f5151'),
	('6zuiht7k5ugqc6uogtpis4ar', 1, 'action', '{"action":"a1-a2"}', 'ac3e677cd15502a3a0a5'),
	('6zuiht7k5ugqc6uogtpis4ar', 2, 'action', '{"action":"g7=e"}', '7c6e98450cedac57cbda'),
	('6zuiht7k5ugqc6uogtpis4ar', 3, 'action', '{"action":"a2-a3"}', 'e65cd9e365e073b4bd58'),
	('6zuiht7k5ugqc6uogtpis4ar', 4, 'action', '{"action":"g7=s"}', '14244a0907c28fdc45f8'),
	('6zuiht7k5ugqc6uogtpis4ar', 5, 'action', '{"action":"a3-a4"}', '8515b2b27324dffdc0f5'),
	('6zuiht7k5ugqc6uogtpis4ar', 6, 'action', '{"action":"f7=e"}', 'a9c49868cad65ad4161f'),
	('6zuiht7k5ugqc6uogtpis4ar', 7, 'resign', '{"seat":1}', '915eb131eaf76f794bb5'),
	('6zuiht7k5ugqc6uogtpis4ar', 8, 'next', '{"id":"br35mc7prckoimq52wcesasa"}', 'd8111b0d14f84037bc66'),
	('al6ephjrjleaey775u5x722o', 1, 'action', '{"action":"draw"}', 'c130cde7b73db45d9a16'),
	('al6ephjrjleaey775u5x722o', 2, 'action', '{"action":"discard"}', '136faae6863a0096a442'),
	('br35mc7prckoimq52wcesasa', 1, 'action', '{"action":"b1-b2"}', '32c8099ae06b8628bfbd'),
	('cy25cddgwj2zj5bvzjgrodoz', 1, 'seat', '{"number":1,"seat":{"kind":"person","name":"בן","animal":"fox","help":"look","bot":"","device":"fbcc22311138ac10bddc8abdf1bac737"}}', '1caddd5597eb564a25fd'),
	('cy25cddgwj2zj5bvzjgrodoz', 2, 'seat', '{"number":1,"seat":{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}}', '737f9d55945356cc397a'),
	('cy25cddgwj2zj5bvzjgrodoz', 3, 'seat', '{"number":2,"seat":{"kind":"bot","name":"","animal":"","help":"show","bot":"greedy","device":""}}', 'd62a70e809a658f1730a'),
	('fh6bioff42cetiieuyje755d', 1, 'action', '{"action":"e2=nw"}', '92663818d87494c30d0f'),
	('g56pn5vnic2jxtjew4zoxpmz', 1, 'action', '{"action":"d3xd4"}', 'dd1812a248e78d3c1c7e'),
	('h4rtiebyibz2aopstuvl7uev', 1, 'action', '{"action":"draw"}', 'e2f52bda6eca0d3497f8'),
	('h4rtiebyibz2aopstuvl7uev', 2, 'action', '{"action":"discard"}', 'c71dddab5ce224829ba0'),
	('h4rtiebyibz2aopstuvl7uev', 3, 'action', '{"action":"draw"}', 'd59087a0e8761abeb749'),
	('h4rtiebyibz2aopstuvl7uev', 4, 'action', '{"action":"discard"}', 'c4c03969f716be0c9919'),
	('h4rtiebyibz2aopstuvl7uev', 5, 'action', '{"action":"draw"}', '82c64504cdabf698b27f'),
	('h4rtiebyibz2aopstuvl7uev', 6, 'action', '{"action":"discard"}', '499f02b738a5d6d2d824'),
	('h4rtiebyibz2aopstuvl7uev', 7, 'action', '{"action":"draw"}', '820a80f67da122d919e3'),
	('h4rtiebyibz2aopstuvl7uev', 8, 'action', '{"action":"place:2"}', 'fc2d8749a5b3a792ecd0'),
	('h4rtiebyibz2aopstuvl7uev', 9, 'action', '{"action":"discard"}', '2243e8563292a03008ff'),
	('h4rtiebyibz2aopstuvl7uev', 10, 'action', '{"action":"draw"}', '4fc779203f2dca12185f'),
	('h4rtiebyibz2aopstuvl7uev', 11, 'action', '{"action":"discard"}', '952292f024e42b7433ce'),
	('h4rtiebyibz2aopstuvl7uev', 12, 'action', '{"action":"draw"}', 'd818737c5e8c4b82f2b2'),
	('h4rtiebyibz2aopstuvl7uev', 13, 'action', '{"action":"discard"}', '7462e22a798704bc1ab9'),
	('h4rtiebyibz2aopstuvl7uev', 14, 'action', '{"action":"draw"}', '2ba6a178622d08787153'),
	('h4rtiebyibz2aopstuvl7uev', 15, 'action', '{"action":"discard"}', 'f4eb71f999334e0bffac'),
	('h4rtiebyibz2aopstuvl7uev', 16, 'action', '{"action":"draw"}', '8b7c21c1093714a8a657'),
	('h4rtiebyibz2aopstuvl7uev', 17, 'action', '{"action":"discard"}', '14dc550c6f6d86735bde'),
	('h4rtiebyibz2aopstuvl7uev', 18, 'action', '{"action":"draw"}', 'cc0f5edd096042a4929f'),
	('h4rtiebyibz2aopstuvl7uev', 19, 'action', '{"action":"discard"}', '8e0549da5b6ca9882d17'),
	('h4rtiebyibz2aopstuvl7uev', 20, 'action', '{"action":"draw"}', 'f199dddcce1f6d5109db'),
	('h4rtiebyibz2aopstuvl7uev', 21, 'action', '{"action":"discard"}', '5ae57b7d7e68fcf7e6c3'),
	('h4rtiebyibz2aopstuvl7uev', 22, 'action', '{"action":"draw"}', '89ee17589a952a668883'),
	('h4rtiebyibz2aopstuvl7uev', 23, 'action', '{"action":"place:1"}', '3b554437658aa213bed2'),
	('h4rtiebyibz2aopstuvl7uev', 24, 'action', '{"action":"place:2"}', '850e5c16723252177cc3'),
	('h4rtiebyibz2aopstuvl7uev', 25, 'action', '{"action":"discard"}', '757c5cf84826d5b45281'),
	('h4rtiebyibz2aopstuvl7uev', 26, 'action', '{"action":"draw"}', 'af8550879693c165dc4a'),
	('h4rtiebyibz2aopstuvl7uev', 27, 'action', '{"action":"place:1"}', 'a4ea35573227450e38de'),
	('h4rtiebyibz2aopstuvl7uev', 28, 'action', '{"action":"discard"}', '8af0abb9c5519b01155e'),
	('h4rtiebyibz2aopstuvl7uev', 29, 'action', '{"action":"deal"}', '4c07aabba402facf2c5f'),
	('h4rtiebyibz2aopstuvl7uev', 30, 'action', '{"action":"draw"}', 'd61cb376f6ac163905c9'),
	('h4rtiebyibz2aopstuvl7uev', 31, 'action', '{"action":"discard"}', '5d6bf570219447907f54'),
	('h4rtiebyibz2aopstuvl7uev', 32, 'action', '{"action":"draw"}', '035b430d78b74fca0453'),
	('h4rtiebyibz2aopstuvl7uev', 33, 'action', '{"action":"discard"}', 'f2950b04f47851b5d355'),
	('h4rtiebyibz2aopstuvl7uev', 34, 'action', '{"action":"draw"}', 'd18c891544f5af431629'),
	('h4rtiebyibz2aopstuvl7uev', 35, 'action', '{"action":"discard"}', '2305976ac2fc6feff904'),
	('h4rtiebyibz2aopstuvl7uev', 36, 'action', '{"action":"draw"}', '2a1351fc7810a126cca7'),
	('h4rtiebyibz2aopstuvl7uev', 37, 'action', '{"action":"discard"}', '35570f4dbdbaad1649cf'),
	('h4rtiebyibz2aopstuvl7uev', 38, 'action', '{"action":"draw"}', 'da265a862aef6ef5a52b'),
	('h4rtiebyibz2aopstuvl7uev', 39, 'action', '{"action":"discard"}', '16bd879a1576ef058b99'),
	('h4rtiebyibz2aopstuvl7uev', 40, 'action', '{"action":"draw"}', 'a5395018d780e07b62ea'),
	('h4rtiebyibz2aopstuvl7uev', 41, 'action', '{"action":"discard"}', '64253b9915cbfff3c1fa'),
	('h4rtiebyibz2aopstuvl7uev', 42, 'action', '{"action":"draw"}', '96605f40098fff66b2a1'),
	('h4rtiebyibz2aopstuvl7uev', 43, 'action', '{"action":"place:1"}', 'afee5696caac76e487be'),
	('h4rtiebyibz2aopstuvl7uev', 44, 'action', '{"action":"discard"}', '8ba57957b3e34591b3ab'),
	('h4rtiebyibz2aopstuvl7uev', 45, 'action', '{"action":"draw"}', '762c4b1e81755588d968'),
	('h4rtiebyibz2aopstuvl7uev', 46, 'action', '{"action":"discard"}', 'def9630d9182c9aa8a36'),
	('h4rtiebyibz2aopstuvl7uev', 47, 'next', '{"id":"al6ephjrjleaey775u5x722o"}', '9cde05d4cc7bd4cc4f94'),
	('meiw2xjy6qgrjj4gzxdhgaci', 1, 'action', '{"action":"draw"}', '8b75ca07a7b3c62c8d5a'),
	('meiw2xjy6qgrjj4gzxdhgaci', 2, 'action', '{"action":"place:1"}', 'd1dfd0773f04b06ab646'),
	('meiw2xjy6qgrjj4gzxdhgaci', 3, 'action', '{"action":"discard"}', '288e7388aa2ea3b29839'),
	('meiw2xjy6qgrjj4gzxdhgaci', 4, 'action', '{"action":"draw"}', '7d1e45201eed2eff93ff'),
	('meiw2xjy6qgrjj4gzxdhgaci', 5, 'action', '{"action":"place:1"}', '5678002857d364da9221'),
	('meiw2xjy6qgrjj4gzxdhgaci', 6, 'action', '{"action":"discard"}', '9c702d4a164bc8d523b3'),
	('od6mrcyb7yx3vag52mbpa64y', 1, 'seat', '{"number":1,"seat":{"kind":"person","name":"בן","animal":"fox","help":"look","bot":"","device":"fbcc22311138ac10bddc8abdf1bac737"}}', '6c770aad55df38f8da1e'),
	('od6mrcyb7yx3vag52mbpa64y', 2, 'action', '{"action":"a1-a2"}', '2f9ba23d00cf48da62a2'),
	('od6mrcyb7yx3vag52mbpa64y', 3, 'offer', '{"command":"draw","seat":0,"accepted":[0]}', 'a79de8ec5d5946ff5a1a'),
	('quvqv2yqq22ewxoawi7d2b4n', 1, 'action', '{"action":"draw"}', 'c5913fe21cf74c4e0dc6'),
	('quvqv2yqq22ewxoawi7d2b4n', 2, 'action', '{"action":"place:1"}', 'bfb40c58f8b43f00a594'),
	('quvqv2yqq22ewxoawi7d2b4n', 3, 'action', '{"action":"discard"}', '0d1d251b62df13e4acbf'),
	('quvqv2yqq22ewxoawi7d2b4n', 4, 'action', '{"action":"draw"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 5, 'action', '{"action":"place:4"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 6, 'action', '{"action":"discard"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 7, 'action', '{"action":"take"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 8, 'action', '{"action":"place:4"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 9, 'action', '{"action":"discard"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 10, 'action', '{"action":"draw"}', 'ac1e6f14c88a0593eec2'),
	('quvqv2yqq22ewxoawi7d2b4n', 11, 'action', '{"action":"discard"}', '570014892ec4e1bf9272'),
	('quvqv2yqq22ewxoawi7d2b4n', 12, 'action', '{"action":"draw"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 13, 'action', '{"action":"place:1"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 14, 'action', '{"action":"place:5"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 15, 'action', '{"action":"discard"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 16, 'action', '{"action":"draw"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 17, 'action', '{"action":"place:3"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 18, 'action', '{"action":"discard"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 19, 'action', '{"action":"draw"}', 'd423875d4af7bff3357c'),
	('quvqv2yqq22ewxoawi7d2b4n', 20, 'action', '{"action":"discard"}', 'c1eef4fde076b9766844'),
	('quvqv2yqq22ewxoawi7d2b4n', 21, 'action', '{"action":"draw"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 22, 'action', '{"action":"discard"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 23, 'action', '{"action":"take"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 24, 'action', '{"action":"place:1"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 25, 'action', '{"action":"place:5"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 26, 'action', '{"action":"place:2"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 27, 'action', '{"action":"discard"}', ''),
	('quvqv2yqq22ewxoawi7d2b4n', 28, 'action', '{"action":"draw"}', '0b0c549d54a81fb9f16c'),
	('soprcpyfrhxduwabiwgwyvlg', 1, 'action', '{"action":"d1-d2"}', 'e2de11b7594b6fe944c0'),
	('soprcpyfrhxduwabiwgwyvlg', 2, 'action', '{"action":"d7-d6"}', 'ddcf3d97ddcdb9c49f6c'),
	('soprcpyfrhxduwabiwgwyvlg', 3, 'undo', '{"count":1}', '7a69b5a9ef9d9a34ed33'),
	('soprcpyfrhxduwabiwgwyvlg', 4, 'action', '{"action":"a7-a6"}', '8e584c36209f4f2732c5'),
	('yocyi3uxktgxt2ul6ztwtasm', 1, 'seat', '{"number":1,"seat":{"kind":"person","name":"בן","animal":"fox","help":"look","bot":"","device":"fbcc22311138ac10bddc8abdf1bac737"}}', 'a5c1f7da454932570386'),
	('yocyi3uxktgxt2ul6ztwtasm', 2, 'action', '{"action":"d1-d2"}', '4f7d7b61159e3802e313'),
	('yocyi3uxktgxt2ul6ztwtasm', 3, 'action', '{"action":"c7=se"}', '4d7c46805b72701e2116'),
	('z5ndfpz6sme6gly27dgb5yry', 1, 'action', '{"action":"draw"}', 'b0a46fd2ec9da63e6658'),
	('z5ndfpz6sme6gly27dgb5yry', 2, 'action', '{"action":"discard"}', '471119dc347387ba5026'),
	('z5ndfpz6sme6gly27dgb5yry', 3, 'action', '{"action":"draw"}', 'c5b3fe01e8a665095bb7'),
	('z5ndfpz6sme6gly27dgb5yry', 4, 'resign', '{"seat":1}', '75e4a3cef8d369d2f585'),
	('z5ndfpz6sme6gly27dgb5yry', 5, 'next', '{"id":"pnqdzygarsgxmzbv5yb5d56d"}', '1a23d5647bb2096669fd');
INSERT INTO public.members VALUES
	('2285e137b2d70de0fb01824b496e0a05', '4czyrwgi4caxkm2bx7qsgfx4'),
	('b42d68b59650206479115ca82abaff14', '5rorxbkph2zeg3yytupoj5hh'),
	('fbcc22311138ac10bddc8abdf1bac737', '5rorxbkph2zeg3yytupoj5hh'),
	('b42d68b59650206479115ca82abaff14', '6zuiht7k5ugqc6uogtpis4ar'),
	('b42d68b59650206479115ca82abaff14', 'al6ephjrjleaey775u5x722o'),
	('b42d68b59650206479115ca82abaff14', 'br35mc7prckoimq52wcesasa'),
	('b42d68b59650206479115ca82abaff14', 'cy25cddgwj2zj5bvzjgrodoz'),
	('b42d68b59650206479115ca82abaff14', 'fh6bioff42cetiieuyje755d'),
	('b42d68b59650206479115ca82abaff14', 'g56pn5vnic2jxtjew4zoxpmz'),
	('b42d68b59650206479115ca82abaff14', 'h4rtiebyibz2aopstuvl7uev'),
	('b42d68b59650206479115ca82abaff14', 'meiw2xjy6qgrjj4gzxdhgaci'),
	('b42d68b59650206479115ca82abaff14', 'od6mrcyb7yx3vag52mbpa64y'),
	('fbcc22311138ac10bddc8abdf1bac737', 'od6mrcyb7yx3vag52mbpa64y'),
	('b42d68b59650206479115ca82abaff14', 'pgmskf2csn2pzlrcpar3osn7'),
	('b42d68b59650206479115ca82abaff14', 'pnqdzygarsgxmzbv5yb5d56d'),
	('b42d68b59650206479115ca82abaff14', 'quvqv2yqq22ewxoawi7d2b4n'),
	('b42d68b59650206479115ca82abaff14', 'soprcpyfrhxduwabiwgwyvlg'),
	('b42d68b59650206479115ca82abaff14', 'v4mtzmpcbesa5fofzepwg6r7'),
	('b42d68b59650206479115ca82abaff14', 'yocyi3uxktgxt2ul6ztwtasm'),
	('fbcc22311138ac10bddc8abdf1bac737', 'yocyi3uxktgxt2ul6ztwtasm'),
	('b42d68b59650206479115ca82abaff14', 'z5ndfpz6sme6gly27dgb5yry');
INSERT INTO public.settings VALUES
	('secret', 'ca9e09f3375157ac722c48482d86100d4aae631549b65ad3ef38f376f16f1f58');
INSERT INTO public.tables VALUES
	('meiw2xjy6qgrjj4gzxdhgaci', '{"game":"frogiz","options":{"players":2,"first":0,"row":[4,3],"climb_to":null,"last_chance":false,"seed":"3"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":true,"earlier_options":null,"earlier_outcome":null,"record":null}', 6, 'b42d68b59650206479115ca82abaff14', '{"id":"meiw2xjy6qgrjj4gzxdhgaci","game":"frogiz","version":6,"actions":6,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.1279094),
	('quvqv2yqq22ewxoawi7d2b4n', '{"game":"frogiz","options":{"players":3,"first":0,"row":[5,5,5],"climb_to":null,"last_chance":true,"seed":"198546794661017493566476524296537658268"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"bot","name":"","animal":"","help":"show","bot":"sleepy","device":""},{"kind":"bot","name":"","animal":"","help":"show","bot":"counter","device":""}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 28, 'b42d68b59650206479115ca82abaff14', '{"id":"quvqv2yqq22ewxoawi7d2b4n","game":"frogiz","version":28,"actions":28,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"bot","name":"","animal":"","help":"show","bot":"sleepy","device":""},{"kind":"bot","name":"","animal":"","help":"show","bot":"counter","device":""}],"next":null}', 1798274851.362071),
	('h4rtiebyibz2aopstuvl7uev', '{"game":"frogiz","options":{"players":2,"first":0,"row":[2,2],"climb_to":null,"last_chance":true,"seed":"1"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":true,"earlier_options":null,"earlier_outcome":null,"record":null}', 47, NULL, '{"id":"h4rtiebyibz2aopstuvl7uev","game":"frogiz","version":47,"actions":46,"to_move":null,"outcome":{"winners":[0,1],"reason":"row"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":"al6ephjrjleaey775u5x722o"}', 1798274851.7424421),
	('al6ephjrjleaey775u5x722o', '{"game":"frogiz","options":{"players":2,"first":0,"row":[1,1],"climb_to":[2,2],"last_chance":true,"seed":"182847638685889865519478588520002689717"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":{"players":2,"first":0,"row":[2,2],"climb_to":null,"last_chance":true},"earlier_outcome":{"winners":[0,1],"reason":"row"},"record":null}', 2, 'b42d68b59650206479115ca82abaff14', '{"id":"al6ephjrjleaey775u5x722o","game":"frogiz","version":2,"actions":2,"to_move":1,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.7560458),
	('pgmskf2csn2pzlrcpar3osn7', '{"game":"frogiz","options":{"players":2,"first":0,"row":[8,8],"climb_to":null,"last_chance":true,"seed":"46398381326834471430818946403621330447"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":true,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 0, 'b42d68b59650206479115ca82abaff14', '{"id":"pgmskf2csn2pzlrcpar3osn7","game":"frogiz","version":0,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"next":null}', 1798274851.7622335),
	('yocyi3uxktgxt2ul6ztwtasm', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 3, 'b42d68b59650206479115ca82abaff14', '{"id":"yocyi3uxktgxt2ul6ztwtasm","game":"pifrog","version":3,"actions":2,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"בן","animal":"fox","help":"look","bot":"","device":"fbcc22311138ac10bddc8abdf1bac737"}],"next":null}', 1798274851.7835088),
	('soprcpyfrhxduwabiwgwyvlg', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 4, 'b42d68b59650206479115ca82abaff14', '{"id":"soprcpyfrhxduwabiwgwyvlg","game":"pifrog","version":4,"actions":2,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.8167052),
	('od6mrcyb7yx3vag52mbpa64y', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 3, 'fbcc22311138ac10bddc8abdf1bac737', '{"id":"od6mrcyb7yx3vag52mbpa64y","game":"pifrog","version":3,"actions":1,"to_move":1,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"בן","animal":"fox","help":"look","bot":"","device":"fbcc22311138ac10bddc8abdf1bac737"}],"next":null}', 1798274851.8329997),
	('z5ndfpz6sme6gly27dgb5yry', '{"game":"frogiz","options":{"players":2,"first":0,"row":[3,3],"climb_to":null,"last_chance":true,"seed":"116314601507526808012581392860936916507"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 5, NULL, '{"id":"z5ndfpz6sme6gly27dgb5yry","game":"frogiz","version":5,"actions":3,"to_move":null,"outcome":{"winners":[0],"reason":"resignation"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":"pnqdzygarsgxmzbv5yb5d56d"}', 1798274851.863288),
	('pnqdzygarsgxmzbv5yb5d56d', '{"game":"frogiz","options":{"players":2,"first":0,"row":[3,3],"climb_to":null,"last_chance":true,"seed":"289166339925566509807402953288759256652"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 0, 'b42d68b59650206479115ca82abaff14', '{"id":"pnqdzygarsgxmzbv5yb5d56d","game":"frogiz","version":0,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.863288),
	('5rorxbkph2zeg3yytupoj5hh', '{"game":"pifrog","options":{"layout":"staggered","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":3,"repetition_limit":3,"quiet_limit":null,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"b42d68b59650206479115ca82abaff14","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 4, NULL, '{"id":"5rorxbkph2zeg3yytupoj5hh","game":"pifrog","version":4,"actions":1,"to_move":null,"outcome":{"winners":[],"reason":"agreement"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"בן","animal":"fox","help":"look","bot":"","device":"fbcc22311138ac10bddc8abdf1bac737"}],"next":null}', 1798274851.8866637),
	('6zuiht7k5ugqc6uogtpis4ar', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 8, NULL, '{"id":"6zuiht7k5ugqc6uogtpis4ar","game":"pifrog","version":8,"actions":6,"to_move":null,"outcome":{"winners":[0],"reason":"resignation"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":"br35mc7prckoimq52wcesasa"}', 1798274851.9300897),
	('br35mc7prckoimq52wcesasa', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"earlier_outcome":{"winners":[0],"reason":"resignation"},"record":null}', 1, 'b42d68b59650206479115ca82abaff14', '{"id":"br35mc7prckoimq52wcesasa","game":"pifrog","version":1,"actions":1,"to_move":1,"outcome":null,"seats":[{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.935515),
	('g56pn5vnic2jxtjew4zoxpmz', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false,"position":"a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 1, NULL, '{"id":"g56pn5vnic2jxtjew4zoxpmz","game":"pifrog","version":1,"actions":1,"to_move":null,"outcome":{"winners":[0],"reason":"captures"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.94735),
	('v4mtzmpcbesa5fofzepwg6r7', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"choose","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 0, 'b42d68b59650206479115ca82abaff14', '{"id":"v4mtzmpcbesa5fofzepwg6r7","game":"pifrog","version":0,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"Zoë <b>","animal":"rabbit","help":"look","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.9518766),
	('cy25cddgwj2zj5bvzjgrodoz', '{"game":"frogiz","options":{"players":3,"first":0,"row":[3,3,3],"climb_to":null,"last_chance":true,"seed":"57098822722737243404594632841648437583"},"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"b42d68b59650206479115ca82abaff14","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 3, 'b42d68b59650206479115ca82abaff14', '{"id":"cy25cddgwj2zj5bvzjgrodoz","game":"frogiz","version":3,"actions":0,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"duck","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""},{"kind":"bot","name":"","animal":"","help":"show","bot":"greedy","device":""}],"next":null}', 1798274851.9702933),
	('fh6bioff42cetiieuyje755d', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"host":"b42d68b59650206479115ca82abaff14","match":false,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":"{\n  \"format\": 1,\n  \"game\": \"pifrog\",\n  \"options\": {\"layout\": \"row\", \"first\": \"pigs\", \"setup\": \"forward\", \"crush_needs_gap\": false, \"max_jumps\": 2, \"repetition_limit\": 3, \"quiet_limit\": 100, \"frogs_win_draws\": false},\n  \"actions\": [\"e1-e2\", \"e7-e6\"],\n  \"outcome\": null\n}\n"}', 1, 'b42d68b59650206479115ca82abaff14', '{"id":"fh6bioff42cetiieuyje755d","game":"pifrog","version":1,"actions":3,"to_move":1,"outcome":null,"seats":[{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"},{"kind":"person","name":"","animal":"","help":"show","bot":"","device":"b42d68b59650206479115ca82abaff14"}],"next":null}', 1798274851.9864142),
	('6qlosuowwzw3rb4njxyvc7of', NULL, 2, NULL, NULL, 1798274852.0040414),
	('4czyrwgi4caxkm2bx7qsgfx4', '{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Cy","animal":"","help":"show","bot":"","device":"2285e137b2d70de0fb01824b496e0a05"},{"kind":"bot","name":"","animal":"","help":"show","bot":"level8","device":""}],"host":"2285e137b2d70de0fb01824b496e0a05","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null,"record":null}', 1, 'bot', '{"id":"4czyrwgi4caxkm2bx7qsgfx4","game":"pifrog","version":1,"actions":1,"to_move":1,"outcome":null,"seats":[{"kind":"person","name":"Cy","animal":"","help":"show","bot":"","device":"2285e137b2d70de0fb01824b496e0a05"},{"kind":"bot","name":"","animal":"","help":"show","bot":"level8","device":""}],"next":null}', 1798274852.1062844);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (table_id, version);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (device, table_id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX ix_members_table_id ON public.members USING btree (table_id);
CREATE INDEX tables_for_bots ON public.tables USING btree (updated) WHERE (waiting_for = 'bot'::text);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
REVOKE USAGE ON SCHEMA public FROM PUBLIC;
