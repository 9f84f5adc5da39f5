package lesson

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const formatVersion = 1

// manifest is lesson.yaml.
type manifest struct {
	Version       int                      `yaml:"version"`
	Chapter       string                   `yaml:"chapter"`
	Order         int                      `yaml:"order"`
	Side          bool                     `yaml:"side"`
	Minutes       int                      `yaml:"minutes"`
	Variants      []string                 `yaml:"variants"`
	Queue         string                   `yaml:"queue"`
	SimulatorOnly bool                     `yaml:"simulator_only"`
	Search        Search                   `yaml:"search"`
	Params        map[string]Param         `yaml:"params"`
	Plot          *Plot                    `yaml:"plot"`
	Traces        map[string]manifestTrace `yaml:"traces"`
	Stages        []manifestStage          `yaml:"stages"`
}

type manifestTrace struct {
	Variant string `yaml:"variant"`
	Fails   string `yaml:"fails"`
}

// readManifest returns a lesson without its prose, or nil if lesson.yaml cannot be made sense of.
func (f *folder) readManifest() *Lesson {
	doc := f.parse(manifestFile)
	if doc == nil {
		return nil
	}
	top := doc.top()
	// A later format's keys would only be reported as unknown, so the version comes first.
	if version := top.key("version"); version.node.Value != "" && version.node.Value != strconv.Itoa(formatVersion) {
		version.report(text.M("folder.version", "found", version.node.Value, "known", formatVersion))
		return nil
	}
	var m manifest
	if !doc.decode(&m) {
		return nil
	}
	top.require("version", top.key("version").node.Value)
	top.require("chapter", m.Chapter)
	l := &Lesson{ID: f.id, Chapter: m.Chapter, Order: m.Order, Queue: m.Queue, SimulatorOnly: m.SimulatorOnly}
	if l.Side, l.Minutes = m.Side, m.Minutes; m.Minutes < 0 {
		top.key("minutes").report(text.M("folder.negative", "key", "minutes"))
	}
	if i, err := choose("chapter", m.Chapter, chapters); err == nil {
		l.Chapter = chapters[i]
	} else if m.Chapter != "" {
		doc.doubtDroppedWords(top.key("chapter").node)
	}
	if err := proto.ValidatePath(cmp.Or(m.Queue, "/"), false); err != nil {
		top.key("queue").report(err)
	}
	if f.has(checksFile) {
		l.Checks, l.ChecksFile = f.readRecipe(top, checksFile), f.path(checksFile)
	}
	f.readVariants(l, top.key("variants"), m.Variants)
	f.readTraces(l, top, m.Traces)
	l.Search = checkSearch(top.key("search"), m.Search)
	l.Params = checkParams(top.key("params"), m.Params)
	l.Plot = checkPlot(l, top.key("plot"), m.Plot)
	l.Stages = checkStages(l, top.key("stages"), m.Stages)
	return l
}

func (f *folder) readVariants(l *Lesson, at place, names []string) {
	if len(names) == 0 {
		names = []string{"recipe"}
	}
	l.DefaultVariant = names[0]
	for i, name := range names {
		if _, err := choose("variant", name, names[:i]); err == nil {
			at.item(i).report(text.M("folder.twice", "name", name))
			continue
		}
		if lower := strings.ToLower(name); lower == "taught" || lower == "corrected" {
			name = lower // the page knows these two by name
		}
		if i == 0 || name == "corrected" {
			l.DefaultVariant = name
		}
		file := name + ".star"
		variant := Variant{Name: name, Recipe: f.readRecipe(at.item(i), file), File: f.path(file)}
		if released := name + releasedSuffix + ".star"; f.has(released) {
			variant.Released = f.readRecipe(at.item(i), released)
		}
		l.Variants = append(l.Variants, variant)
	}
}

func (f *folder) readTraces(l *Lesson, top place, listed map[string]manifestTrace) {
	add := func(at place, name, variant string) *Trace {
		i := slices.IndexFunc(l.Traces, func(t Trace) bool { return strings.EqualFold(t.Name, name) })
		if i < 0 {
			i = len(l.Traces)
			l.Traces = append(l.Traces, f.readTrace(at, name, variant))
		}
		return &l.Traces[i]
	}
	for _, variant := range l.Variants {
		add(top.key("variants"), variant.Name, variant.Name)
	}
	for _, name := range top.key("traces").keys() {
		at := top.key("traces").key(name)
		trace := add(at, name, l.DefaultVariant)
		trace.Fails = listed[name].Fails
		trace.Variant = cmp.Or(at.key("variant").resolve("variant", listed[name].Variant, l.variantNames()), trace.Variant)
	}
	for _, name := range f.withExtension(".trace") {
		add(top, name, l.DefaultVariant)
	}
}

func checkSearch(at place, search Search) Search {
	if search.Faults < 0 {
		at.key("faults").report(text.M("folder.negative", "key", "faults"))
	}
	for i, kind := range search.Kinds {
		search.Kinds[i] = at.key("kinds").item(i).resolve("fault", kind, run.FaultKinds)
	}
	return search
}

func checkParams(at place, byName map[string]Param) []Param {
	params := []Param{}
	for _, name := range at.keys() {
		param := byName[name]
		param.Name = name
		if param.Default < param.Min || param.Default > param.Max || param.Min == param.Max {
			at.key(name).report(text.M("folder.range", "name", name))
		}
		params = append(params, param)
	}
	return params
}

func checkPlot(l *Lesson, at place, plot *Plot) *Plot {
	if plot == nil {
		return nil
	}
	at.require("param", plot.Param)
	at.require("variants", strings.Join(plot.Variants, ""))
	plot.Param = at.key("param").resolve("param", plot.Param, namesOf(l.Params, func(p Param) string { return p.Name }))
	for i, name := range plot.Variants {
		plot.Variants[i] = at.key("variants").item(i).resolve("variant", name, l.variantNames())
	}
	return plot
}
