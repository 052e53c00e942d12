import { ENTITY_LIMITS, type EntityName, type EntityType } from "../entity";
import { storableText } from "../visible-text";
import {
  isFileName,
  isPlainlyDomain,
  readAddress,
  readDnsName,
} from "./addresses";
import { refang } from "./defang";
import { readUrl } from "./read-url";

/** Defanging makes three characters of a dot. */
const LONGEST = 3 * ENTITY_LIMITS.url;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const HASH = /^(?:(?:md5|sha-?\d{1,3})[:=] ?)?([\da-f]{32,128})$/i;
/** MD5, SHA-1 and the SHA-2 family. */
const HASH_LENGTHS = [32, 40, 56, 64, 96, 128];
const EMAIL = /^(?:mailto:)?([^\s\p{C}"(),/:;<>@[\\\]]{1,64})@([^@]+)$/iu;
const WINDOWS_USER =
  /^([\w.-]{1,63}|NT \w{1,16})\\{1,2}([^\\/:*?"<>|\p{Surrogate}]+)$/iu;
/** Too short for a hash, and so none of the types that can be inferred. */
const PLAIN_WORD = /^[\w-]{0,31}$/;
const NAMES_SOMETHING = /[\p{L}\p{N}]/u;

/**
 * The entity that a text names, defanged or not. Without a type, a bare name
 * is nothing: it could be a host or a user. An IP address given as a host or a
 * domain is still an IP address.
 */
export function readEntity(text: string, type?: EntityType): EntityName | null {
  if (text.length > LONGEST) return null;
  const written = text.trim();
  if (type === "user") return named("user", readUser(written));
  if (type === "url") return named("url", readUrl(written)?.value);

  if (!type && PLAIN_WORD.test(written)) return null;

  const visible = written.replace(INVISIBLE, "");
  const plain = refang(visible);
  if (type === "hash") return named("hash", readHash(plain));
  if (type === "email") return named("email", readEmail(plain));

  const ip = named("ip", readAddress(plain));
  if (ip || type === "ip") return ip;
  if (type === "host") return named("host", readHost(plain));
  if (type === "domain") return named("domain", readDomain(plain));

  // Nobody defangs what is no address.
  const isMeant = (name: string) => plain !== visible || isPlainlyDomain(name);
  const domain = readDomain(plain);
  if (domain) return isMeant(domain) ? named("domain", domain) : null;
  return (
    named("hash", readHash(plain)) ??
    named("email", readEmail(plain)) ??
    inferUrl(written, isMeant) ??
    inferUser(written)
  );
}

function named(type: EntityType, value?: string | null): EntityName | null {
  if (!value || (type !== "url" && value.length > ENTITY_LIMITS.name))
    return null;
  return { type, value };
}

function inferUrl(text: string, isMeant: (name: string) => boolean) {
  const url = readUrl(text);
  const isUrl =
    url &&
    (url.scheme ||
      readAddress(url.host) ||
      (!isFileName(url.host) && isMeant(url.host)));
  return isUrl ? named("url", url.value) : null;
}

function inferUser(text: string) {
  const isUser = WINDOWS_USER.test(text) && !isFileName(text);
  return isUser ? named("user", readUser(text)) : null;
}

function readHash(text: string): string | null {
  const [, digits = ""] = HASH.exec(text) ?? [];
  return HASH_LENGTHS.includes(digits.length) ? digits.toLowerCase() : null;
}

function readDomain(text: string): string | null {
  const name = readDnsName(text.replace(/^\*?\.|:\d{1,5}$/g, ""));
  return name?.includes(".") && !isFileName(name) ? name : null;
}

function readEmail(text: string): string | null {
  const [, mailbox, rest = ""] = EMAIL.exec(text) ?? [];
  const domain = mailbox && readDnsName(rest);
  if (!domain || !domain.includes(".") || isFileName(domain)) return null;
  return `${mailbox.toLowerCase()}@${domain}`;
}

/** A machine may be called what DNS would not allow, such as `Budi's MacBook`. */
function readHost(text: string): string | null {
  const name = text.replace(/^\\\\|:\d{1,5}$/g, "").trim();
  if (!NAMES_SOMETHING.test(name) || /[\\/:@]|^\d+\.[\d.]*$/.test(name))
    return null;
  return readDnsName(name) ?? storableText(name).toLowerCase();
}

/** As Windows writes it, `CORP\budi`. Hidden characters stay: they may be the attack. */
function readUser(text: string): string | null {
  if (!NAMES_SOMETHING.test(text)) return null;
  const [, domain, name = text] = WINDOWS_USER.exec(text) ?? [];
  const realm = domain ? `${domain.toUpperCase()}\\` : "";
  return realm + storableText(name).toLowerCase();
}
