import type {
  Localized,
  ScanFormat,
  VulnerabilitySeverity,
  Wording,
} from "@ronda/domain";

/** The one shape that every engine and every file format gives. */
export type Observation = Result | Coverage | Discovery | Summary;

/** Two results of a tool are the same only if all of these are. */
export interface ResultIdentity {
  /** The tool's own id for its check. */
  rule: string;
  /** A host name in lower case, or an IP address with no brackets. */
  host?: string;
  port?: number;
  /** Of the port, as in `tcp`. */
  protocol?: string;
  /** A URL, a path or a file. */
  location?: string;
  matcher?: string;
  parameter?: string;
  method?: string;
  package?: string;
  /** Whatever else tells two apart. It is never shown. */
  variant?: string;
}

/** All plain text. A later scan may change these, and it is still the same result. */
export interface ResultFacts {
  title: Wording;
  description?: Wording;
  remediation?: Wording;
  evidence?: string;
  references?: string[];
  /** As in `CWE-79`. */
  weakness?: string;
  vector?: string;
  line?: number;
  version?: string;
  fixedVersion?: string;
}

export type ResultDetails = ResultFacts &
  Omit<ResultIdentity, "rule" | "variant">;

export interface Result extends ResultIdentity, ResultFacts {
  type: "result";
  /** As people know it: `Nuclei`. */
  tool: string;
  /** What the tool was pointed at. Only a `Coverage` of this closes the result. */
  target: string | null;
  severity: VulnerabilitySeverity;
  score?: number;
  /** As in `CVE-2021-44228`. */
  cves?: string[];
  /** The machine's other names and addresses. Not for a site, which may share one. */
  aliases?: string[];
  /**
   * A digest of what keeps it apart from an otherwise equal result, but may change
   * between scans, such as a package's version.
   */
  differsBy?: string;
  /** The part of the tool that found it, for `Coverage.except`. */
  family?: string;
}

/** The tool looked here, so what it found before and does not now is gone. */
export interface Coverage {
  type: "coverage";
  tool: string;
  target: string;
  /** If given, a result on any other port stays. */
  ports?: { protocol: string; from: number; to: number }[];
  /** Families that did not run, whose results stay. */
  except?: string[];
  /**
   * If given, results of any other family stay. With `on`, that holds only on
   * those ports, and for results that have no port.
   */
  only?: { families: string[]; on?: { port?: number; protocol?: string }[] };
}

/** A host name or an open service, which may be an asset. */
export interface Discovery {
  type: "discovery";
  tool: string;
  target: string;
  source: "certificate" | "dns" | "service";
  /** A host name, a wildcard or an IP address. */
  host: string;
  port?: number;
  protocol?: string;
  /** As in `ssh`, or the type of a DNS record. */
  detail?: string;
}

/** A file's last observation. An empty file has no format. */
export interface Summary {
  type: "summary";
  format: ScanFormat | null;
  /** Its raw records, before any is split or merged. */
  records: number;
}

/** Ends a scan as failed, with a cause that its reader is meant to see. */
export class ScanFailure extends Error {
  constructor(readonly text: Localized) {
    super(text.en);
  }
}
