import dnsPacket, { type Answer, type Question } from "dns-packet";
import { createSocket } from "node:dgram";
import { once } from "node:events";

const CODES = { ok: 0, serverFailure: 2, noSuchName: 3 };

export interface DnsRecords {
  A?: string[];
  AAAA?: string[];
  /** A list inside the list is one record, split into strings of up to 255 bytes. */
  TXT?: (string | string[])[];
  CAA?: { tag: "issue" | "issuewild" | "iodef"; value: string }[];
  MX?: { preference: number; exchange: string }[];
  CNAME?: string[];
  NS?: string[];
  /** Questions about the name get a server failure, or no reply at all. */
  fault?: "error" | "silence";
}

/** A real DNS server on loopback, for tests. It knows only what it is told. */
export async function startDnsServer() {
  const zone = new Map<string, DnsRecords>();
  const questions: Question[] = [];
  const state = { isDown: false };

  /** Like a recursive resolver, it follows an alias. */
  function answersTo({ name, type }: Question): Answer[] {
    const records = zone.get(name.toLowerCase()) ?? {};
    const [alias] = records.CNAME ?? [];
    if (alias && type !== "CNAME") {
      const rest = answersTo({ name: alias, type });
      return [{ name, type: "CNAME", data: alias }, ...rest];
    }
    const values = records[type as Exclude<keyof DnsRecords, "fault">] ?? [];
    return values.map((data) => ({ name, type, data }) as Answer);
  }

  const socket = createSocket("udp4", (message, { port, address }) => {
    const { id, questions: [question] = [] } = dnsPacket.decode(message);
    if (!question) return;
    questions.push(question);
    const records = zone.get(question.name.toLowerCase());
    if (records?.fault === "silence") return;
    const isFailing = state.isDown || records?.fault === "error";
    const outcome = isFailing ? "serverFailure" : records ? "ok" : "noSuchName";
    const reply = dnsPacket.encode({
      id,
      type: "response",
      flags: dnsPacket.RECURSION_AVAILABLE | CODES[outcome],
      questions: [question],
      answers: isFailing ? [] : answersTo(question),
    });
    socket.send(reply, port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");

  return {
    state,
    /** All that it was asked, oldest first. */
    questions,
    settings: { RONDA_DNS_SERVERS: `127.0.0.1:${socket.address().port}` },
    /** Replaces all the records of a name. */
    set: (name: string, records: DnsRecords) => void zone.set(name, records),
    remove: (name: string) => void zone.delete(name),
    close: () => new Promise<void>((closed) => socket.close(closed)),
  };
}
