import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";

const LOGIN = { username: "ronda", password: "p@ss/word" };

export type Received = Email & {
  recipients: string[];
  /** The first link in the text. */
  link: string | undefined;
};

/** A real SMTP server on loopback, for tests. It asks for a password. */
export async function startMailServer() {
  const inbox: Received[] = [];
  const state = { isDown: false };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _, answer) {
      const isKnown =
        username === LOGIN.username && password === LOGIN.password;
      if (isKnown) answer(null, { user: username });
      else answer(new Error("Wrong password"));
    },
    onMailFrom(_, __, answer) {
      const busy = Object.assign(new Error("Try later"), { responseCode: 451 });
      answer(state.isDown ? busy : null);
    },
    onData(stream, { envelope }, answer) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((bytes) => PostalMime.parse(bytes))
        .then((mail) => {
          const link = /https?:\/\/\S+/.exec(mail.text ?? "")?.[0];
          inbox.push({ ...mail, recipients, link });
          answer();
        }, answer);
    },
  });
  // A test may kill the sender in the middle of a mail.
  server.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "ECONNRESET" && error.code !== "EPIPE") throw error;
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const { port } = server.server.address() as AddressInfo;
  const login = `${LOGIN.username}:${encodeURIComponent(LOGIN.password)}`;

  return {
    state,
    settings: {
      RONDA_SMTP_URL: `smtp://${login}@127.0.0.1:${port}`,
      RONDA_MAIL_FROM: "ronda@platform.test",
    },
    /** Oldest first. */
    mailTo: (address: string) =>
      inbox.filter(({ recipients }) => recipients.includes(address)),
    close: () => new Promise<void>((closed) => server.close(closed)),
  };
}
