import Stack from "@mui/material/Stack";
import { useUser } from "@ronda/auth";
import type { ReactNode } from "react";
import { Navigate } from "react-router-dom";
import { NoSidebarLayout } from "../layout/no-sidebar-layout";
import { Stepper } from "./stepper";
import { openSteps, resumePath, STEP_PATHS, type Step } from "./steps";

interface StepFrameProps {
  step: Step;
  children: ReactNode;
}

/** Frames a step, or leads the user on to their own if this one is not open. */
export function StepFrame({ step, children }: StepFrameProps) {
  const user = useUser();
  const open = openSteps(user);
  if (!open.includes(step)) return <Navigate to={resumePath(user)} replace />;

  const previous = open[open.indexOf(step) - 1];
  return (
    <NoSidebarLayout back={previous && STEP_PATHS[previous]}>
      <Stack
        spacing={4}
        sx={{ maxWidth: user.role === "company" ? 960 : 600, mx: "auto" }}
      >
        <Stepper current={step} />
        <div>{children}</div>
      </Stack>
    </NoSidebarLayout>
  );
}
