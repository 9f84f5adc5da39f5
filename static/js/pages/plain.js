import { wireTheme } from "../theme.js";

wireTheme();
