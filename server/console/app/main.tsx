import "../ui/base.css";
import "../ui/controls.css";
import "../ui/surfaces.css";
import "../ui/table.css";
import "./shell.css";
import { createRoot } from "react-dom/client";
import { watchBuilds } from "../api/updates.ts";
import { App } from "./app.tsx";

watchBuilds();
createRoot(document.body.appendChild(document.createElement("div"))).render(<App />);
