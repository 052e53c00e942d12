import Button from "@mui/material/Button";
import { useCan } from "@ronda/auth";
import { Page } from "@ronda/ui";
import { FindingTable } from "@ronda/views";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

export function FindingsPage() {
  const t = useTexts();
  const can = useCan();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <FindingTable
        empty={{
          title: t("empty"),
          description: t("emptyHint"),
          action: can("program:manage") && (
            <Button variant="outlined" component={Link} to="/dc/bounty/program">
              {t("seePrograms")}
            </Button>
          ),
        }}
      />
    </Page>
  );
}
