import type { Language } from "@ronda/domain";

/** An invented finding, from which the demo makes several. */
export interface WriteUp {
  language: Language;
  kind: "web" | "api" | "mobile";
  /** Alternatives, so that findings made from one write-up differ in a list. */
  titles: string[];
  weakness: string;
  vector: string;
  path: string;
  summary: string;
  steps: string[];
  /** Raw HTTP or a shell command, with `{host}` where the host goes. */
  request?: string;
  impact: string;
  remediation: string;
}
