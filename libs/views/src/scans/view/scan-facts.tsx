import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import type { Scan } from "@ronda/contract";
import { isStaff, projectPath } from "@ronda/domain";
import { DateTime, PlainText, useFormatNumber, useLanguage } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { ScanDuration } from "../scan-duration";
import { scanSource } from "../scan-names";
import { useTexts } from "./texts";

export function ScanFacts({ scan }: { scan: Scan }) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const isOffice = isStaff(useUser().role);
  const project = <PlainText>{scan.project.name}</PlainText>;

  const facts = {
    company: isOffice && <PlainText>{scan.company.name}</PlainText>,
    project: isOffice ? (
      project
    ) : (
      <Link component={RouterLink} to={projectPath(scan.project._id)}>
        {project}
      </Link>
    ),
    source: scanSource(scan, useLanguage()),
    target: scan.target && <PlainText>{scan.target}</PlainText>,
    records:
      !scan.engine && scan.status === "done" && formatNumber(scan.records),
    startedBy: <PlainText>{scan.started_by?.name ?? t("schedule")}</PlainText>,
    requested: <DateTime value={scan.created_at} />,
    took: scan.started_at && scan.finished_at && <ScanDuration {...scan} />,
  };
  const names = Object.keys(facts) as (keyof typeof facts)[];

  return (
    <Box
      component="dl"
      sx={{ display: "flex", flexWrap: "wrap", gap: "12px 40px", m: 0 }}
    >
      {names
        .filter((name) => facts[name])
        .map((name) => (
          <div key={name}>
            <Typography component="dt" variant="caption" color="textSecondary">
              {t(name)}
            </Typography>
            <Typography component="dd" variant="body2" sx={{ fontWeight: 550 }}>
              {facts[name]}
            </Typography>
          </div>
        ))}
    </Box>
  );
}
