import Link from "@mui/material/Link";
import type { ProjectRequest } from "@ronda/contract";
import { companyPath } from "@ronda/domain";
import { Fact, Facts, PlainText, Section } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

export function ContactSection({ request }: { request: ProjectRequest }) {
  const t = useTexts();
  const { contact, company, suggested_company, reference } = request;
  const { full_name, email, phone } = contact;
  const known = company ?? suggested_company;

  return (
    <Section title={t("contact")} description={!company && t("unproved")}>
      <Facts>
        <Fact label={t("name")}>
          <PlainText>{full_name}</PlainText>
        </Fact>
        {email && (
          <Fact label={t("email")}>
            <Link
              href={`mailto:${email}?subject=${reference}`}
              underline="always"
            >
              <PlainText>{email}</PlainText>
            </Link>
          </Fact>
        )}
        {phone && <Fact label={t("phone")}>{phone}</Fact>}
        {known && (
          <Fact label={t(company ? "company" : "accountIn")}>
            <Link
              component={RouterLink}
              to={companyPath(known._id)}
              underline="always"
            >
              <PlainText>{known.name}</PlainText>
            </Link>
          </Fact>
        )}
      </Facts>
    </Section>
  );
}
