import Expand from "@mui/icons-material/ExpandMoreRounded";
import Box from "@mui/material/Box";
import ButtonBase from "@mui/material/ButtonBase";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { VersionRow } from "@ronda/contract";
import type { ProgramType } from "@ronda/domain";
import { DateTime, PlainText, QueryState, RowsSkeleton, Tag } from "@ronda/ui";
import { useState } from "react";
import { useVersion } from "./endpoints";
import { TermsDifference } from "./terms-difference";
import { useTexts } from "./texts";

interface VersionCardProps {
  type: ProgramType;
  version: VersionRow;
  isCurrent: boolean;
}

export function VersionCard({ type, version, isCurrent }: VersionCardProps) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(isCurrent);
  const title = t("version", { number: version.number });

  return (
    <Card component="section" aria-label={title}>
      <Typography variant="h3" component="h2">
        <ButtonBase
          disableRipple
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          sx={{
            width: "100%",
            gap: 1,
            p: 2,
            font: "inherit",
            whiteSpace: "nowrap",
            "&.Mui-focusVisible": { outlineOffset: -4 },
          }}
        >
          {title}
          {isCurrent && <Tag tone="primary">{t("current")}</Tag>}
          <Typography
            component="span"
            variant="body2"
            color="textSecondary"
            sx={{ ml: "auto" }}
          >
            <DateTime value={version.created_at} format="date" />
          </Typography>
          <Expand color="action" sx={{ rotate: isOpen ? "180deg" : "none" }} />
        </ButtonBase>
      </Typography>
      {version.note && (
        <Typography sx={{ px: 2, pb: 2, mt: -1 }}>
          <PlainText>{version.note}</PlainText>
        </Typography>
      )}
      {isOpen && (
        <Box sx={{ p: 2, borderTop: 1, borderColor: "divider" }}>
          <Difference type={type} id={version._id} />
        </Box>
      )}
    </Card>
  );
}

function Difference({ type, id }: { type: ProgramType; id: string }) {
  const t = useTexts();
  const query = useVersion({ params: { id } });

  return (
    <QueryState query={query} skeleton={<RowsSkeleton rows={2} />}>
      {({ version: { number, terms, previous, methodology } }) =>
        previous ? (
          <TermsDifference
            type={type}
            before={previous}
            after={terms}
            methodology={methodology}
          />
        ) : (
          <Typography color="textSecondary">
            {t(number === 1 ? "first" : "firstVisible")}
          </Typography>
        )
      }
    </QueryState>
  );
}
