import Button from "@mui/material/Button";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import { Link as RouterLink } from "react-router-dom";

interface WayProps {
  to: string;
  children: string;
}

/** A screen's primary action, where that is to go somewhere. */
export function MainWay({ to, children }: WayProps) {
  return (
    <Button component={RouterLink} to={to} variant="contained" size="large">
      {children}
    </Button>
  );
}

/** A quiet line for those whom the screen does not fit. */
export function OtherWay({ to, ask, children }: WayProps & { ask?: string }) {
  return (
    <Typography variant="body2" color="textSecondary" align="center">
      {ask && `${ask} `}
      <Link component={RouterLink} to={to} underline={ask ? "always" : "hover"}>
        {children}
      </Link>
    </Typography>
  );
}
