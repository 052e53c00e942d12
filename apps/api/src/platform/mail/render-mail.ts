import escapeHtml from "escape-html";
import type { MailBody } from "./queue-mail";

/** Names the logo among the mail's attachments. */
export const LOGO_CID = "logo@platform";

const LOGO = `<img src="cid:${LOGO_CID}" alt="" height="28" style="margin-right:10px;vertical-align:middle">`;

interface Sender {
  origin: string;
  name: string;
  hasLogo: boolean;
}

/** Styles are inline and nothing is fetched, as mail programs need. */
export function renderMail(
  subject: string,
  { language, paragraphs, action }: MailBody,
  { origin, name, hasLogo }: Sender,
): { text: string; html: string } {
  const url = action ? origin + action.path : "";
  const button = action
    ? `<p style="margin:24px 0"><a href="${escapeHtml(url)}" style="background:#147a7a;border-radius:8px;color:#fff;display:inline-block;font-weight:600;padding:10px 20px;text-decoration:none">${escapeHtml(action.label)}</a></p>
<p style="color:#5b6670;font-size:13px;word-break:break-all">${escapeHtml(url)}</p>`
    : "";

  return {
    text: [...paragraphs, ...(action ? [`${action.label}: ${url}`] : [])].join(
      "\n\n",
    ),
    html: `<!doctype html>
<html lang="${language}">
<body style="background:#f4f6f7;color:#17222b;font:15px/1.6 system-ui,sans-serif;margin:0;padding:24px">
<div style="background:#fff;border-radius:12px;margin:auto;max-width:520px;padding:32px">
<p style="color:#147a7a;font-size:18px;font-weight:700;margin:0">${hasLogo ? LOGO : ""}${escapeHtml(name)}</p>
<h1 style="font-size:20px;line-height:1.3">${escapeHtml(subject)}</h1>
${paragraphs.map((text) => `<p>${escapeHtml(text)}</p>`).join("\n")}
${button}
</div>
</body>
</html>`,
  };
}
