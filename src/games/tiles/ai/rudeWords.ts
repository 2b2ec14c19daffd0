import english from 'naughty-words/en.json';
import type { TileLanguage } from '../rules/tileSet';

// These two lists are model-written. A final hyphen stands for every ending.
const SLURS_AND_STEMS = `ABO ARSE BITCH- BUGGER- CHINK COON CRAP CUNT- DAGO DAMN DYKE FAGGOT- FART FUCK- GOOK GYP
  HOMO HONKIE HONKY JEW KRAUT LEZ NAZI NIGGER- PISS- POOF RETARD SHAG SHAT SHIT- SLUT- SPAZ SQUAW TURD WANK- WHORE-
  WOG WOP YID`;

const GREEK = `ΑΡΑΠ- ΑΡΧΙΔΑ- ΑΡΧΙΔΙ ΑΡΧΙΔΙΑ ΑΡΧΙΔΙΟΥ ΑΡΧΙΔΙΩΝ ΑΥΝΑΝ- ΒΛΑΚ- ΒΥΖΑ ΒΥΖΑΚ- ΒΥΖΑΡ- ΒΥΖΙ- ΓΑΜΑ-
  ΓΑΜΗΘ- ΓΑΜΗΜ- ΓΑΜΗΣ- ΓΑΜΙ- ΓΑΜΟΥΝ- ΓΑΜΟΥΣΑ- ΓΑΜΟΥΣΕ- ΓΑΜΩ ΓΑΜΩΤ- ΓΚΟΜΕΝ- ΓΥΦΤ- ΗΛΙΘΙ- ΚΑΒΛ- ΚΑΡΓΙΟΛ- ΚΑΡΙΟΛ-
  ΚΑΤΟΥΡ- ΚΑΥΛ- ΚΕΡΑΤΑΣ ΚΛΑΝ- ΕΚΛΑΝ- ΚΩΛΑ- ΚΩΛΕ ΚΩΛΟ- ΚΩΛΩΝ ΜΑΛΑΚΑ ΜΑΛΑΚΑΣ ΜΑΛΑΚΕΣ ΜΑΛΑΚΙ- ΜΟΥΝΑ- ΜΟΥΝΙ- ΜΟΥΝΟ-
  ΜΠΑΣΤΑΡΔ- ΜΠΙΝΕ- ΜΠΟΥΡΔΕΛ- ΞΕΚΩΛ- ΟΡΓΑΣΜ- ΠΑΠΑΡΙ- ΠΕΗ ΠΕΟΣ ΠΕΟΥΣ ΠΟΡΔ- ΠΟΡΝ- ΠΟΥΣΤ- ΠΟΥΤΑΝ- ΠΟΥΤΣ- ΠΡΩΚΤ- ΣΕΞ-
  ΣΚΑΤ- ΣΚΡΟΦ- ΤΣΙΜΠΟΥΚ- ΤΣΟΝΤΑ ΤΣΟΝΤΕΣ ΤΣΟΥΛΑ ΤΣΟΥΛΕΣ ΤΣΟΥΤΣ- ΧΕΖ- ΧΕΣ- ΕΧΕΖ- ΕΧΕΣ- ΨΩΛ-`;

function withEndings(word: string): string[] {
  const stems = [word.replace(/E$/, ''), word + word.slice(-1)];
  const inflected = stems.flatMap((stem) => ['ED', 'ING', 'IER', 'IEST'].map((end) => stem + end));
  return [word, `${word}S`, word.replace(/Y$|(?<=[SX])$/, (y) => (y ? 'IES' : 'ES')), ...inflected];
}

/** The words that no computer player lays, as patterns for `Lexicon.setRank`. */
export function rudeWords(language: TileLanguage): string[] {
  if (language === 'el') return GREEK.split(/\s+/);
  return [...english, ...SLURS_AND_STEMS.split(/\s+/)].flatMap((word) =>
    word.endsWith('-') ? word : withEndings(word.toUpperCase()),
  );
}
