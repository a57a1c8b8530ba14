import "../ui/base.css";
import "../ui/controls.css";
import "../ui/surfaces.css";
import "./shell.css";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";

createRoot(document.body.appendChild(document.createElement("div"))).render(<App />);
