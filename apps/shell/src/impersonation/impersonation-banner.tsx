import Disguise from "@mui/icons-material/SupervisorAccountRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import GlobalStyles from "@mui/material/GlobalStyles";
import { impersonationEnd, stopImpersonating, useUser } from "@ronda/auth";
import { visibleText } from "@ronda/domain";
import { useIsPhone } from "@ronda/ui";
import { toastFailure } from "../errors/toast-failure";
import { BANNER_VARIABLE } from "../layout/measures";
import { useTexts } from "./texts";
import { TimeLeft } from "./time-left";

const HEIGHT = 44;

const MAKE_ROOM = { ":root": { [BANNER_VARIABLE]: `${HEIGHT}px` } };

const ONE_LINE = {
  overflow: "hidden",
  textOverflow: "ellipsis",
  whiteSpace: "nowrap",
};

export function ImpersonationBanner() {
  const t = useTexts();
  const isPhone = useIsPhone();
  const { full_name, company, impersonator } = useUser();
  const endsAt = impersonationEnd();

  return (
    <Box
      component="section"
      aria-label={t("title")}
      sx={{
        position: "sticky",
        top: 0,
        zIndex: "appBar",
        display: "flex",
        alignItems: "center",
        gap: { xs: 1, sm: 1.5 },
        height: HEIGHT,
        px: { xs: 1.5, sm: 2.5 },
        typography: "body2",
        bgcolor: "secondary.main",
        color: "secondary.contrastText",
      }}
    >
      <GlobalStyles styles={MAKE_ROOM} />
      {!isPhone && <Disguise fontSize="small" />}
      <Box sx={{ flex: 1, ...ONE_LINE }}>
        <Box component="strong" sx={{ mr: 1.5, fontWeight: 600 }}>
          {t("actingAs", { name: visibleText(full_name) })}
        </Box>
        {!isPhone &&
          t("recorded", {
            company: visibleText(company?.name ?? ""),
            staff: visibleText(impersonator?.full_name ?? ""),
          })}
      </Box>
      {endsAt && <TimeLeft endsAt={endsAt} />}
      <Button
        size="small"
        variant="outlined"
        onClick={() => stopImpersonating().catch(toastFailure)}
        sx={{ flexShrink: 0 }}
      >
        {t(isPhone ? "stopShort" : "stop")}
      </Button>
    </Box>
  );
}
