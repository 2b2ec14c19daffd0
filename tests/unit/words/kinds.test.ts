import { describe, expect, test } from 'vitest';
import { read } from './support';

/** Entries as `spelling=clue`, with ` · ` between them. */
const shown = (entries) =>
  entries.map(({ spelling, clue }) => (clue ? `${spelling}=${clue}` : spelling)).join(' · ');

const reads = (cases) =>
  test.each(cases)('%j', async (text, expected) => {
    expect(shown((await read(text)).value.entries)).toBe(expected);
  });

describe('a cell keeps its article and notes', () => {
  reads([
    [
      'der Hund, -e = ο σκύλος\ndie Katze, -n = η γάτα\ndas Zimmer, - = το δωμάτιο',
      'der Hund, -e=ο σκύλος · die Katze, -n=η γάτα · das Zimmer, -=το δωμάτιο',
    ],
    ['der Hund, -e = ο σκύλος', 'der Hund, -e=ο σκύλος'],
    [
      'der Hund, -e, dog\nlaufen, run\ndie Mutter, ¨-, mother',
      'der Hund, -e=dog · laufen=run · die Mutter, ¨-=mother',
    ],
    [
      'das Haus, die Häuser - house\ndas Kind, die Kinder - child',
      'das Haus, die Häuser=house · das Kind, die Kinder=child',
    ],
    ['der Hund, -e\ndie Katze, -n\ndas Kind, -er', 'der Hund, -e · die Katze, -n · das Kind, -er'],
    [
      'der;Hund;-e;dog\ndie;Katze;-n;cat\n;laufen;;run',
      'der Hund, -e=dog · die Katze, -n=cat · laufen=run',
    ],
    [
      'Artikel,Wort,Plural,Englisch\nder,Hund,Hunde,dog\ndas,Kind,Kinder,child',
      'der Hund, Hunde=dog · das Kind, Kinder=child',
    ],
    [
      'il gatto\tcat\ngli occhiali\tglasses\nl’acqua\twater',
      'il gatto=cat · gli occhiali=glasses · l’acqua=water',
    ],
    [
      'en retard - late\nà côté - beside\ntout de suite - immediately\nsouvent - often',
      'en retard=late · à côté=beside · tout de suite=immediately · souvent=often',
    ],
    [
      'se laver,wash\nse lever,rise\nse coucher,retire',
      'se laver=wash · se lever=rise · se coucher=retire',
    ],
    [
      'ζεστός, ζεστή, ζεστό - warm\nνέος, νέα, νέο - young\nβροχή - rain',
      'ζεστός, ζεστή, ζεστό=warm · νέος, νέα, νέο=young · βροχή=rain',
    ],
    [
      'ζεστός, ζεστή, ζεστό\nνέος, νέα, νέο\nβροχή',
      'ζεστός, ζεστή, ζεστό · νέος, νέα, νέο · βροχή',
    ],
    ['ποταμός, ὁ, -οῦ\triver\nχώρα, ἡ, -ας\tland', 'ποταμός, ὁ, -οῦ=river · χώρα, ἡ, -ας=land'],
    [
      'ὁ λόγος, τοῦ λόγου: word\nτὸ δῶρον, τοῦ δώρου: gift',
      'ὁ λόγος, τοῦ λόγου=word · τὸ δῶρον, τοῦ δώρου=gift',
    ],
    [
      'go, went, gone - πηγαίνω\nsee, saw, seen - βλέπω',
      'go, went, gone=πηγαίνω · see, saw, seen=βλέπω',
    ],
    [
      'go - went - gone - πηγαίνω\nsee - saw - seen - βλέπω\neat - ate - eaten - τρώω\nsing - sang - sung - τραγουδώ',
      'go, went, gone=πηγαίνω · see, saw, seen=βλέπω · eat, ate, eaten=τρώω · sing, sang, sung=τραγουδώ',
    ],
    [
      'sing,sang,sung,chanter\ndrink,drank,drunk,boire\nfly,flew,flown,voler',
      'sing, sang, sung=chanter · drink, drank, drunk=boire · fly, flew, flown=voler',
    ],
    [
      'sing\tsang\tsung\ndrink\tdrank\tdrunk\nfly\tflew\tflown',
      'sing, sang, sung · drink, drank, drunk · fly, flew, flown',
    ],
    [
      'amigo/a - φίλος\nalto/a - ψηλός\nbajo/a - κοντός',
      'amigo/a=φίλος · alto/a=ψηλός · bajo/a=κοντός',
    ],
    [
      'τρέχω (ρήμα)\nμπάλα (ουσ.)\nγρήγορα (επίρρημα)',
      'τρέχω (ρήμα) · μπάλα (ουσ.) · γρήγορα (επίρρημα)',
    ],
    [
      'deny v. αρνούμαι\neffort n. προσπάθεια, κόπος\ncalm adj. ήρεμος',
      'deny v.=αρνούμαι · effort n.=προσπάθεια, κόπος · calm adj.=ήρεμος',
    ],
    [
      'deny (v) to say no\neffort (n) hard work\ncalm (adj) quiet, still',
      'deny (v)=to say no · effort (n)=hard work · calm (adj)=quiet, still',
    ],
    [
      'deny (v) αρνούμαι, διαψεύδω\neffort (n) προσπάθεια, κόπος',
      'deny (v)=αρνούμαι, διαψεύδω · effort (n)=προσπάθεια, κόπος',
    ],
    ['deny (v): αρνούμαι\nlight (n, adj): φως', 'deny (v)=αρνούμαι · light (n, adj)=φως'],
    [
      'deny\tverb\tto say no\neffort\tnoun\thard work',
      'deny (verb)=to say no · effort (noun)=hard work',
    ],
    [
      'think /θɪŋk/ σκέφτομαι\ncar /kɑ:r/ (n) αμάξι\nship [ʃɪp] πλοίο',
      'think /θɪŋk/=σκέφτομαι · car /kɑ:r/ (n)=αμάξι · ship [ʃɪp]=πλοίο',
    ],
    [
      'island,/ˈaɪlənd/,νησί\ncastle,/ˈkɑːsəl/,κάστρο',
      'island /ˈaɪlənd/=νησί · castle /ˈkɑːsəl/=κάστρο',
    ],
    ['advice [U]\nchair [C]\nlook after [sb]', 'advice [U] · chair [C] · look after [sb]'],
    [
      '(sich) freuen = χαίρομαι\n(sich) waschen = πλένομαι',
      '(sich) freuen=χαίρομαι · (sich) waschen=πλένομαι',
    ],
    [
      'der Hund ο σκύλος\ndie Katze η γάτα\nlaufen τρέχω',
      'der Hund=ο σκύλος · die Katze=η γάτα · laufen=τρέχω',
    ],
    ['ό,τι\nότι\nπως\nπώς', 'ό,τι · ότι · πως · πώς'],
    ['όταν, ό,τι, αφού, ενώ', 'όταν · ό,τι · αφού · ενώ'],
    ['ό,τι,whatever\nότι,that', 'ό,τι=whatever · ότι=that'],
    ['1. ¿dónde? - πού\n2. ¡hola! - γεια', '¿dónde?=πού · ¡hola!=γεια'],
    ['caf&eacute;\n<b>th&eacute;</b>\n[lait](https://example.org/lait)', 'café · thé · lait'],
    [
      '- **deny** (v) – _αρνούμαι_\n- **effort** (n) – _κόπος_',
      'deny (v)=αρνούμαι · effort (n)=κόπος',
    ],
  ]);
});

describe('notes that stand apart from their word', () => {
  reads([
    ['deny - (v) αρνούμαι\neffort - (n) κόπος', 'deny (v)=αρνούμαι · effort (n)=κόπος'],
    ['deny, v. αρνούμαι\neffort, n. κόπος', 'deny, v.=αρνούμαι · effort, n.=κόπος'],
    [
      'singen;sang;hat gesungen;to sing\ngehen;ging;ist gegangen;to go',
      'singen, sang, hat gesungen=to sing · gehen, ging, ist gegangen=to go',
    ],
  ]);
});

describe('repeats', () => {
  reads([
    [
      'schon;ήδη\nschön;ωραίος\nMaße;μέτρα\nMasse;μάζα',
      'schon=ήδη · schön=ωραίος · Maße=μέτρα · Masse=μάζα',
    ],
    ['der See;λίμνη\ndie See;θάλασσα', 'der See=λίμνη · die See=θάλασσα'],
    ['bank;τράπεζα\nBank;όχθη\nbank;όχθη', 'bank=τράπεζα, όχθη · Bank=όχθη'],
    ['που\nπού\nΠΟΥ\nμια\nμία\nθεός\nθεος', 'που · πού · μια · μία · θεός'],
  ]);
});

describe('what stands above and between the entries', () => {
  reads([
    ['Ρήμα | Σημασία\nτρέχω | πάω γρήγορα\nπηδώ | κάνω άλμα', 'τρέχω=πάω γρήγορα · πηδώ=κάνω άλμα'],
    [
      'Έννοια | Ορισμός\nΔύναμη | Αιτία κίνησης\nΜάζα | Ποσότητα ύλης',
      'Δύναμη=Αιτία κίνησης · Μάζα=Ποσότητα ύλης',
    ],
    [
      'Όργανο;Περιγραφή\nΒιολί;Έχει χορδές\nΦλάουτο;Έχει τρύπες',
      'Βιολί=Έχει χορδές · Φλάουτο=Έχει τρύπες',
    ],
    ['français,anglais\nplage,beach\nsable,sand', 'plage=beach · sable=sand'],
    ['Español\tΕλληνικά\nperro\tσκύλος\ngato\tγάτα', 'perro=σκύλος · gato=γάτα'],
    ['Γαλλικά,French\nΧημεία,Chemistry', 'Γαλλικά=French · Χημεία=Chemistry'],
    ['| Tier | Animal |\n|:-|:-|\n| Hund | dog |\n| Katze | cat |', 'Hund=dog · Katze=cat'],
    ['Name: ________\nknock\nwrist\nthumb', 'knock · wrist · thumb'],
    [
      'Όνομα: ……………… Τάξη: ____\nΗμερομηνία: __/__/____\n\ncat - γάτα\ndog - σκύλος\nowl - γλαύκα',
      'cat=γάτα · dog=σκύλος · owl=γλαύκα',
    ],
    ['1. knock ________\n2. wrist ________', 'knock · wrist'],
    [
      'Week 1\n- knock\n- wrist\nLearn these by Friday.\n- thumb\n- lamb\n- comb',
      'knock · wrist · thumb · lamb · comb',
    ],
    [
      'Animals\ncat,γάτα\ndog,σκύλος\n\nColours\nred,κόκκινο\nblue,μπλε',
      'cat=γάτα · dog=σκύλος · red=κόκκινο · blue=μπλε',
    ],
    ['knock\nwrist\nNow write each word three times.\nthumb\nlamb', 'knock · wrist · thumb · lamb'],
    [
      'la mesa,τραπέζι\ncomer,τρώω\nbeber,πίνω\nvivir,ζω',
      'la mesa=τραπέζι · comer=τρώω · beber=πίνω · vivir=ζω',
    ],
    [
      'der Hund - dog\nlaufen - run\nessen - eat\ngehen - go',
      'der Hund=dog · laufen=run · essen=eat · gehen=go',
    ],
  ]);
});

describe('shapes of a page', () => {
  reads([
    [
      'French,English,French,English\nrouge,red,jupe,skirt\nvert,green,,',
      'rouge=red · jupe=skirt · vert=green',
    ],
    ['le pain\nbread\nle lait\nmilk\nl’eau\nwater', 'le pain=bread · le lait=milk · l’eau=water'],
    ['Hund\n  dog\nKatze\n  cat\nMaus\n  mouse', 'Hund=dog · Katze=cat · Maus=mouse'],
    ['Όνομα: ____\nΤάξη: ____\n\n1. ρόδι\n2. σύκο\n3. μήλο', 'ρόδι · σύκο · μήλο'],
    ['List A\nowl\nfox\nbat\n\nList B\nhen\nemu', 'owl · fox · bat · hen · emu'],
    ['owl::a night bird\nfox::a sly one', 'owl=a night bird · fox=a sly one'],
    [
      'owl ~ a bird, wise\nfox ~ a sly one\nbat ~ it flies',
      'owl=a bird, wise · fox=a sly one · bat=it flies',
    ],
    ['owl#γλαύκα\nfox#αλεπού', 'owl=γλαύκα · fox=αλεπού'],
    ['owl => bird\nfox => hunter', 'owl=bird · fox=hunter'],
    ['owl ......... γλαύκα\nfox ......... αλεπού', 'owl=γλαύκα · fox=αλεπού'],
    ['owl///bird;;fox///hunter;;bat///flier', 'owl=bird · fox=hunter · bat=flier'],
    ['ρόδι/σύκο/μήλο\nμούρο/πεπόνι/κυδώνι', 'ρόδι · σύκο · μήλο · μούρο · πεπόνι · κυδώνι'],
    [
      'ρόδι-σύκο-μήλο\nμούρο-πεπόνι-καρύδι-κάστανο',
      'ρόδι · σύκο · μήλο · μούρο · πεπόνι · καρύδι · κάστανο',
    ],
    [
      'ρόδι - σύκο - μήλο\nμούρο - πεπόνι - καρύδι - κάστανο\nακτινίδιο - λεμόνι',
      'ρόδι · σύκο · μήλο · μούρο · πεπόνι · καρύδι · κάστανο · ακτινίδιο · λεμόνι',
    ],
    ['plage;beach;\nsable;sand;\nvague;wave;', 'plage=beach · sable=sand · vague=wave'],
    [',,plage,,beach\n,,sable,,sand', 'plage=beach · sable=sand'],
    [
      'plage,beach\nsable,sand\nrocher\nvague,wave',
      'plage=beach · sable=sand · rocher · vague=wave',
    ],
    ['word,level,done\nowl,A1,yes\nfox,A2,no\nbat,B1,yes', 'owl · fox · bat'],
    [
      'Pets;cat;γάτα\n;dog;σκύλος\nBirds;owl;γλαύκα\n;hen;κότα',
      'cat=γάτα · dog=σκύλος · owl=γλαύκα · hen=κότα',
    ],
    [
      'plage,beach,,pain,bread\nsable,sand,,lait,milk\nvague,wave,,,',
      'plage=beach · pain=bread · sable=sand · lait=milk · vague=wave',
    ],
    ['1\towl\t3\tfox\n2\tbat\t4\then', 'owl · fox · bat · hen'],
    [
      'owl - γλαύκα\tfox - αλεπού\nbat - νυχτερίδα\then - κότα',
      'owl=γλαύκα · fox=αλεπού · bat=νυχτερίδα · hen=κότα',
    ],
    [
      '",9\nήλιος,8\nάστρο,7\nνύχτα,6\nαυγή,5\nμέρα,4\nφως,3\n?",2',
      'ήλιος · άστρο · νύχτα · αυγή · μέρα · φως',
    ],
    [
      'Κουζίνα\nfork\nπιρούνι\nknife\nμαχαίρι\nplate\nπιάτο\ncup\nκούπα',
      'fork=πιρούνι · knife=μαχαίρι · plate=πιάτο · cup=κούπα',
    ],
    ['plage\nbeach\n\nsable\nsand\n\nvague\nwave\n', 'plage=beach · sable=sand · vague=wave'],
    [
      'owl\na bird of the night\nfox\nit is red, and sly\nbat\nit flies in the dark',
      'owl=a bird of the night · fox=it is red, and sly · bat=it flies in the dark',
    ],
    [
      'Greek,English\nτρέχω,run\nπηδώ,jump\n\nEnglish,Greek\nball,μπάλα\nnet,δίχτυ',
      'τρέχω=run · πηδώ=jump · μπάλα=ball · δίχτυ=net',
    ],
    [
      'Word;Meaning\nrun;τρέχω\njump;πηδώ\n\nNouns\nNo;Word;Meaning\n1;ball;μπάλα\n2;net;δίχτυ',
      'run=τρέχω · jump=πηδώ · ball=μπάλα · net=δίχτυ',
    ],
    [
      '# Verbs\n| Word | Meaning |\n|---|---|\n| run | τρέχω |\n| jump | πηδώ |\n\n# Nouns\n- ball: μπάλα\n- net: δίχτυ',
      'run=τρέχω · jump=πηδώ · ball=μπάλα · net=δίχτυ',
    ],
  ]);
});

describe('what is left out', () => {
  test('a list in another script is told so', async () => {
    expect((await read('кошка\nсобака')).value.lack).toBe('otherScript');
    expect((await read('кошка,cat\nсобака,dog')).value.doubts).toEqual(['columns']);
  });

  test('a column that goes unused is named by its first cells', async () => {
    const { skipped } = (await read('1;owl;γλαύκα\n2;fox;αλεπού;see page 4')).value;
    expect(skipped).toEqual([
      { text: '1, 2', reason: 'column' },
      { text: 'see page 4', reason: 'column' },
    ]);
  });
});

test.each([
  ['de', 'Deutsch;Englisch\nArm;arm\nHand;hand'],
  ['fr', 'le;chien;dog\nla;table;table'],
  ['it', 'piano piano\na volte\nspesso\nperché\nleggere'],
  ['en', 'a road\na hill\na tree'],
  ['el', 'English;Greek\nγάτα;cat'],
])('the language is %s: %j', async (language, text) => {
  expect((await read(text)).value.language).toBe(language);
});
