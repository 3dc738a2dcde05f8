#!/usr/bin/env node
import { Command } from "commander";
import { serveCommand } from "./serve.js";

await new Command("tenure").description("fair, fenced distributed locks").addCommand(serveCommand()).parseAsync();
