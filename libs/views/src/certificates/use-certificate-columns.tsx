import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { Certificate } from "@ronda/contract";
import { dayOf } from "@ronda/documents";
import {
  CERTIFICATE_STATUS_LABELS,
  verifyCertificatePath,
} from "@ronda/domain";
import { NoValue, PlainText, Tag, useLanguage, type Column } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { CertificateActions } from "./certificate-actions";
import { STATUS_TONES } from "./status-tones";
import { useTexts } from "./texts";

/** `more` go after the first. Days are Jakarta's, as the certificate prints them. */
export function useCertificateColumns(
  ...more: Column<Certificate>[]
): Column<Certificate>[] {
  const t = useTexts();
  const language = useLanguage();
  const day = (time: string) => (
    <span style={{ whiteSpace: "nowrap" }}>{dayOf(time, language)}</span>
  );

  return [
    {
      id: "number",
      header: t("certificate"),
      cell: (row) => <Title certificate={row} />,
    },
    ...more,
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ status }) => (
        <Tag dot tone={STATUS_TONES[status]}>
          {CERTIFICATE_STATUS_LABELS[status][language]}
        </Tag>
      ),
    },
    {
      id: "issued_at",
      header: t("issued"),
      showFrom: "xl",
      cell: (row) => day(row.issued_at),
    },
    {
      id: "valid_until",
      header: t("validUntil"),
      cell: (row) => (row.revoked_at ? <NoValue /> : day(row.valid_until)),
    },
    {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (row) => <CertificateActions certificate={row} />,
    },
  ];
}

function Title({ certificate }: { certificate: Certificate }) {
  const t = useTexts();
  const { _id, number, name, revoke_reason: reason } = certificate;

  return (
    <div>
      <Link
        component={RouterLink}
        to={verifyCertificatePath(_id)}
        sx={{ fontWeight: 550, whiteSpace: "nowrap" }}
      >
        {number}
      </Link>
      <Typography variant="caption" component="div" color="textSecondary">
        <PlainText>
          {reason ? `${name}\n${t("revokedFor", { reason })}` : name}
        </PlainText>
      </Typography>
    </div>
  );
}
