/** @import {Workspace} from "../workbench/workspace.js" */

import { setText } from "../dom.js";
import { Engine } from "../engine/engine.js";
import { find, findAll, page, t } from "../page.js";
import { createPlot } from "../picture/plot.js";
import { recipeOf, setupOf } from "../run/setup.js";
import { variantTitle } from "../workbench/recipe.js";

const { lesson } = page;
const plotIntervals = 10;

/**
 * The lesson's sliders, and the plot over one of them.
 * @param {Workspace} workspace
 */
export function wireParams(workspace) {
  for (const slider of /** @type {HTMLInputElement[]} */ (findAll("[data-param]"))) {
    const name = slider.dataset.param ?? "";
    const showValue = () => setText(find(".param-value", slider.parentElement ?? document), slider.value);
    slider.addEventListener("input", showValue);
    slider.addEventListener("change", () => workspace.setParam(name, slider.valueAsNumber));
    workspace.changed.listen(() => {
      slider.value = String(workspace.params[name]);
      showValue();
    });
  }
  if (lesson.plot) wirePlot(workspace, lesson.plot);
}

/**
 * Every point is a whole run of the lesson's own recipe, played in a worker of its own.
 * @param {Workspace} workspace
 * @param {{param: string, variants: string[]}} plot
 */
function wirePlot(workspace, { param, variants }) {
  const { min = 0, max = 0 } = lesson.params.find(({ name }) => name === param) ?? {};
  const picture = createPlot(find("#plot"), { t });
  const engine = new Engine();
  const series = variants.map((variant) => ({ variant, wakeups: /** @type {Map<number, number>} */ (new Map()) }));
  const spacing = Math.ceil((max - min) / plotIntervals);
  const values = Array.from({ length: plotIntervals }, (_, i) => Math.max(min, max - i * spacing)).reverse();
  let measuring = false;
  let failed = false;

  const draw = () =>
    picture.draw(
      series.map(({ variant, wakeups }) => ({
        label: variantTitle(variant),
        points: [...wakeups].sort(([a], [b]) => a - b),
      })),
      { xLabel: lesson.labels[param] ?? param, yLabel: t("app.plot.wakeups"), current: workspace.params[param] },
    );

  const nextPoint = () =>
    [workspace.params[param] ?? min, min, ...values]
      .flatMap((value) => series.map((line) => ({ ...line, value })))
      .find(({ wakeups, value }) => !wakeups.has(value));

  const measureAll = async () => {
    measuring = true;
    for (let point = nextPoint(); point; point = nextPoint()) {
      const setup = setupOf(recipeOf(point.variant), { [param]: point.value });
      const { measure, problem } = await engine.request({ op: "measure", setup });
      setText(find("#plot-problem"), problem?.message ?? "");
      failed = !measure;
      if (!measure) break;
      point.wakeups.set(point.value, measure.wakeups);
      draw();
    }
    engine.stop();
    measuring = false;
  };

  workspace.changed.listen(draw);
  // The run comes first: measuring would slow its start.
  workspace.run.changed.listen(() => {
    if (workspace.run.ready && !find("#params").hidden && !measuring && !failed) void measureAll();
  });
}
