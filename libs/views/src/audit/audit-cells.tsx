import Impersonated from "@mui/icons-material/SwitchAccountOutlined";
import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { AuditEntry } from "@ronda/contract";
import { PlainText } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

export function EventCell({ entry }: { entry: AuditEntry }) {
  const { title, subject, facts } = entry;
  const name = subject && <PlainText>{subject.name}</PlainText>;

  return (
    <div>
      <Typography component="div">
        <Box component="span" sx={{ fontWeight: 550, mr: 0.5 }}>
          {title}
        </Box>{" "}
        {subject?.link ? (
          <Link component={RouterLink} to={subject.link} underline="always">
            {name}
          </Link>
        ) : (
          name
        )}
      </Typography>
      {facts.length > 0 && (
        <Typography
          component="dl"
          variant="caption"
          sx={{
            display: "flex",
            flexWrap: "wrap",
            columnGap: 1.5,
            "& dt, & dd": { display: "inline", m: 0 },
          }}
        >
          {facts.map(({ label, value }, index) => (
            <div key={index}>
              <Box component="dt" sx={{ color: "text.secondary" }}>
                {label}
              </Box>{" "}
              <dd>
                <PlainText>{value}</PlainText>
              </dd>
            </div>
          ))}
        </Typography>
      )}
    </div>
  );
}

export function ActorCell({ entry }: { entry: AuditEntry }) {
  const t = useTexts();
  const { actor, impersonator } = entry;

  return (
    <>
      <PlainText>{actor?.name ?? t("system")}</PlainText>
      {impersonator && (
        <Typography
          variant="caption"
          component="div"
          sx={{ color: "secondary.ink", fontWeight: 550 }}
        >
          <Impersonated sx={{ fontSize: 14, mr: 0.5, verticalAlign: -3 }} />
          <PlainText>
            {t("impersonatedBy", { name: impersonator.name })}
          </PlainText>
        </Typography>
      )}
    </>
  );
}
