import ArrowBack from "@mui/icons-material/ArrowBackRounded";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { Program } from "@ronda/contract";
import { programPath } from "@ronda/domain";
import { ErrorState, PlainText, QueryState } from "@ronda/ui";
import { Link } from "react-router-dom";
import { scanTitle, ScanView, useScan } from "../scans";
import { useTexts } from "./texts";

/** In the back-office. A scan of anything else is not found here. */
export function ProgramScan({ id, program }: { id: string; program: Program }) {
  const t = useTexts();

  return (
    <>
      <Button
        component={Link}
        to={`${programPath("internal", program)}/scans`}
        startIcon={<ArrowBack />}
        sx={{ alignSelf: "start", my: -1 }}
      >
        {t("allScans")}
      </Button>
      <QueryState query={useScan(id)}>
        {({ scan }) =>
          scan.program_id === program._id ? (
            <>
              <Typography variant="h2">
                <PlainText>{scanTitle(scan)}</PlainText>
              </Typography>
              <ScanView id={id} />
            </>
          ) : (
            <ErrorState error={{ status: 404 }} />
          )
        }
      </QueryState>
    </>
  );
}
