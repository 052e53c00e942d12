/** A source of alerts, calling with its key. It is no user, and can read nothing. */
export interface Sender {
  id: string;
  companyId: string;
  timeZone: string;
}
