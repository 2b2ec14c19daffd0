import de from 'naughty-words/de.json';
import en from 'naughty-words/en.json';
import es from 'naughty-words/es.json';
import fr from 'naughty-words/fr.json';
import it from 'naughty-words/it.json';
import { isPlainWord } from '@/core/words/alphabet';
import { capitals } from '@/core/words/capitals';

/** The package has no Greek, so this list is model-written. A stem stands for all its endings. */
const GREEK = `
  ΑΡΧΙΔ ΑΥΝΑΝ ΒΥΖΑ ΒΥΖΙ ΓΑΜΑ ΓΑΜΗΣ ΓΑΜΙ ΓΑΜΩ ΓΚΟΜΕΝ ΚΑΒΛ ΚΑΚΑ ΚΑΡΙΟΛ ΚΑΡΓΙΟΛ ΚΑΤΟΥΡ ΚΑΥΛ ΚΛΑΝ ΚΩΛΕ
  ΚΩΛΙ ΚΩΛΟ ΚΩΛΑΡ ΜΑΛΑΚΑ ΜΑΛΑΚΕ ΜΑΛΑΚΙ ΜΟΥΝΑ ΜΟΥΝΙ ΜΟΥΝΟ ΜΠΑΣΤΑΡΔ ΜΠΟΥΡΔΕΛ ΜΠΙΝΕ ΝΑΖΙ ΞΕΚΩΛ ΟΡΓΙΟ
  ΠΑΠΑΡΙ ΠΕΟΣ ΠΗΔΑ ΠΙΠΑ ΠΙΠΕΣ ΠΟΡΔ ΠΟΡΝ ΠΟΥΣΤ ΠΟΥΤΑΝ ΠΟΥΤΣ ΠΡΩΚΤ ΣΕΞ ΣΚΑΣΕ ΣΚΑΤ ΣΚΡΟΦ ΤΣΙΜΠΟΥΚ ΤΣΟΝΤ
  ΤΣΟΥΛ ΤΣΟΥΤΣ ΧΕΖ ΧΕΣ ΧΥΣΙ ΨΩΛ ΒΛΑΚ ΗΛΙΘΙ ΑΡΑΠ ΓΥΦΤ
  MALAKA MOUNI POUTSA POUSTI POUTANA SKATA GAMO KOLOS`;

const SHORTEST = 3;
/** These capitals look the same in both alphabets, so a Greek grid can spell an English word. */
const [GREEK_TWINS, LATIN_TWINS] = ['ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'ABEZHIKMNOPTYX'];

const swapped = (word: string, from: string, to: string): string =>
  Array.from(word, (letter) => to[from.indexOf(letter)] ?? letter).join('');

/** No grid may spell one of these by chance. They are in board form. */
export const RUDE_WORDS: ReadonlySet<string> = new Set(
  [...de, ...en, ...es, ...fr, ...it, ...GREEK.split(/\s+/)]
    .map(capitals)
    .flatMap((word) => [
      swapped(word, GREEK_TWINS, LATIN_TWINS),
      swapped(word, LATIN_TWINS, GREEK_TWINS),
    ])
    .filter((word) => word.length >= SHORTEST && isPlainWord(word)),
);
