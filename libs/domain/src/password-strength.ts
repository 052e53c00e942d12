import { ZxcvbnFactory } from "@zxcvbn-ts/core";
import { adjacencyGraphs, dictionary } from "@zxcvbn-ts/language-common";
import type { PasswordStrength } from "./password";

/** Favourites here that the common list lacks or ranks low. */
const LOCAL_WORDS =
  "ronda sayang rahasia katasandi bismillah indonesia jakarta bandung surabaya merdeka garuda cinta sayangku cintaku semangat alhamdulillah assalamualaikum selamat keluarga";

const estimator = new ZxcvbnFactory({
  graphs: adjacencyGraphs,
  dictionary: { ...dictionary, local: LOCAL_WORDS.split(" ") },
  // The work grows faster than the length, and the server does it too.
  maxLength: 48,
  l33tMaxSubstitutions: 16,
});

export function strengthOf(password: string): PasswordStrength {
  return estimator.check(password).score;
}
