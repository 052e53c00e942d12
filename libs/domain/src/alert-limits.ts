const MB = 1024 * 1024;

export const ALERT_LIMITS = {
  /** Of one company, revoked ones included. */
  sources: 100,
  sourceName: 80,
  batch: { bytes: 10 * MB, records: 10_000 },
  file: { bytes: 20 * MB, records: 50_000 },
  /** Records a minute. */
  rate: { source: 300_000, company: 600_000 },
  /** How many records a call itself counts as. */
  callWeight: 50,
  recordKilobytes: 256,
  recordDepth: 32,
  title: 300,
  entitiesOfEvent: 20,
  entitiesOfAlert: 100,
  /** How many bad lines an answer explains. It counts them all. */
  problems: 100,
  /** The least time between two mails to the on-call contact. */
  onCallMinutes: 5,
} as const;
