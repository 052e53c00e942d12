import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { Named, VulnerabilityDetail } from "@ronda/contract";
import { ASSETS_PATH, projectPath } from "@ronda/domain";
import { DateTime, Fact, Facts, PlainText, Section } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { placeOf } from "../place-of";
import { VulnerabilityDue } from "../tags";
import { useTexts } from "../texts";
import { useReader } from "../use-reader";
import { useDetailTexts } from "./texts";

export function FactsCard({
  vulnerability,
}: {
  vulnerability: VulnerabilityDetail;
}) {
  const {
    project,
    inventory_asset,
    weakness,
    created_at,
    opened_at,
    closed_at,
  } = vulnerability;
  const t = useTexts();
  const say = useDetailTexts();
  const isCompany = useReader() === "company";
  const text = (value?: string | null) =>
    value && <PlainText>{value}</PlainText>;
  // Staff have no page for a project or an asset.
  const link = ({ name }: Named, to: string) =>
    isCompany ? (
      <Link component={RouterLink} to={to}>
        {text(name)}
      </Link>
    ) : (
      text(name)
    );

  const facts = [
    [say("company"), !isCompany && text(vulnerability.company.name)],
    [t("project"), link(project, projectPath(project._id))],
    [t("asset"), text(placeOf(vulnerability))],
    [
      say("inventory"),
      inventory_asset &&
        link(inventory_asset, `${ASSETS_PATH}/${inventory_asset._id}`),
    ],
    [
      say("weakness"),
      weakness && text([...new Set([weakness.id, weakness.label])].join(" · ")),
    ],
    ["CVE", text(vulnerability.cves.join(", "))],
    [t("assignee"), text(vulnerability.assignee?.name ?? t("nobody"))],
    [t("found"), <DateTime key="found" value={created_at} />],
    [
      say("cameBack"),
      opened_at !== created_at && <DateTime value={opened_at} />,
    ],
    [say("gone"), closed_at && <DateTime value={closed_at} />],
    [
      t("due"),
      vulnerability.due_at && (
        <VulnerabilityDue vulnerability={vulnerability} />
      ),
    ],
  ] as const;

  return (
    <Section title={say("details")}>
      <Facts>
        {facts.map(
          ([label, value]) =>
            value && (
              <Fact key={label} label={label}>
                {value}
              </Fact>
            ),
        )}
      </Facts>
      <Typography
        variant="caption"
        component="p"
        color="textSecondary"
        sx={{ mt: 2 }}
      >
        {say("howItCloses")}
      </Typography>
    </Section>
  );
}
