package engine

import (
	"cmp"
	"errors"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/drive"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// SourceLine is a line of a Project's file.
type SourceLine struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text,omitempty"`
}

// Offer is what a Project seems to lack.
type Offer struct {
	// Lock and Leads are what a driver could put to the test. They are empty if the project marks its own sections.
	Lock  string       `json:"lock,omitempty"`
	Leads []SourceLine `json:"leads,omitempty"`
	// Nodes are those that it needs, and that neither it nor its setting makes.
	Nodes       []string `json:"nodes,omitempty"`
	WithNodes   string   `json:"withNodes,omitempty"` // the setting's nodes and those
	HasSections bool     `json:"hasSections,omitempty"`
}

// Wish says which driver is wanted. What it leaves out is guessed. With a Leads.Line it is for an election.
type Wish struct {
	Class   string     `json:"class"`
	Acquire string     `json:"acquire"`
	Release string     `json:"release"`
	Threads int        `json:"threads"`
	Leads   SourceLine `json:"leads"`
}

// Proposal is a Project with a driver. If there is a Question, it has only that and the choices.
type Proposal struct {
	Wish                         // with what was guessed
	Choices  map[string][]string `json:"choices"` // for "class", "acquire" and "release"
	Question string              `json:"question,omitempty"`

	Recipe  string       `json:"recipe,omitempty"`
	File    string       `json:"file,omitempty"`    // the driver's
	Nodes   []string     `json:"nodes,omitempty"`   // that were added to the setting
	Resigns []SourceLine `json:"resigns,omitempty"` // where a leader is taken to give up
}

func survey(written string) (*Offer, error) {
	project, err := recipe.ReadProject(written)
	if err != nil {
		return nil, err
	}
	findings, err := java.Survey(project.Sources())
	if err != nil {
		return nil, err
	}
	offer := &Offer{Nodes: lacking(project, findings.Parents), HasSections: findings.HasSections}
	offer.WithNodes = recipe.JoinWords(project.Nodes, offer.Nodes)
	if findings.HasSections {
		return offer, nil
	}
	if offer.Leads = places(findings.Leads); len(findings.Locks) > 0 {
		offer.Lock = findings.Locks[0].Class
	}
	return offer, nil
}

func lacking(p *recipe.Project, paths []string) []string {
	given := recipe.Words(p.Nodes)
	return slices.DeleteFunc(paths, func(path string) bool {
		return slices.ContainsFunc(given, func(node string) bool { return proto.Within(node, path) })
	})
}

func places(lines []drive.Line) (all []SourceLine) {
	for _, line := range lines {
		all = append(all, SourceLine(line))
	}
	return all
}

func propose(setup Setup, wish Wish) (*Proposal, error) {
	project, err := recipe.ReadProject(setup.Recipe)
	if err != nil {
		return nil, err
	}
	proposal := &Proposal{Wish: wish, Choices: map[string][]string{}}
	plan, err := java.Propose(project.Sources(), wish.request())
	if _, isQuestion := errors.AsType[*drive.Question](err); isQuestion {
		proposal.Question, err = text.Explain(err, setup.Lang), nil
	} else if err == nil {
		proposal.adopt(project, plan)
	}
	proposal.listChoices(project.Sources())
	return proposal, err
}

func (w Wish) request() drive.Request {
	return drive.Request{Class: w.Class, Acquire: w.Acquire, Release: w.Release, Threads: w.Threads, Leads: drive.Line(w.Leads)}
}

func (p *Proposal) adopt(project *recipe.Project, plan *java.Plan) {
	driver := plan.Driver
	p.Class, p.Acquire, p.Release = driver.Class, driver.Acquire, driver.Release
	p.File, p.Nodes, p.Resigns = driver.File, lacking(project, plan.Parents), places(driver.Resigns)
	driven := recipe.Project{Main: plan.Options.Main, Processes: plan.Options.Clients, Arguments: project.Arguments, Nodes: recipe.JoinWords(project.Nodes, p.Nodes)}
	for _, file := range plan.Files {
		driven.Files = append(driven.Files, recipe.SourceFile{Name: file.Name, Text: file.Text})
	}
	p.Recipe = driven.Recipe()
}

// listChoices names something that cannot exist, since the question that comes of that lists what does.
func (p *Proposal) listChoices(files []java.File) {
	const nothing = "?"
	leads := drive.Line(p.Leads)
	for _, request := range []drive.Request{
		{Class: nothing, Leads: leads},
		{Class: p.Class, Acquire: nothing, Leads: leads},
		{Class: p.Class, Acquire: p.Acquire, Release: nothing, Leads: leads},
	} {
		_, err := java.Propose(files, request)
		if question, is := errors.AsType[*drive.Question](err); is && p.Choices[question.About] == nil {
			p.Choices[question.About] = question.Choices
		}
	}
	if classes := p.Choices["class"]; len(classes) == 1 {
		p.Class = cmp.Or(p.Class, classes[0])
	}
}
