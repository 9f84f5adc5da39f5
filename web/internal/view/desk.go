package view

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/room"
)

// Desk is the page where a student joins a room and a teacher opens one.
type Desk struct {
	Lessons   []*lesson.Lesson
	Recipes   []Recipes
	Ensembles []Choice
	Chosen    string // a lesson's id, or "" for the sandbox
	WrongCode string // what was typed, if no room has it
}

// Recipes are those of a lesson's variants that a class can run together.
type Recipes struct {
	Lesson   *lesson.Lesson
	Variants []lesson.Variant
}

// Choice is one of a group of radio buttons.
type Choice struct {
	ID      string
	Offered bool
}

// Render returns the page.
func (d Desk) Render(p Page) g.Node {
	title := p.T("room.desk.title")
	return Document{Title: title, Class: "desk", Styles: []string{"room/desk"}, Script: "desk"}.Render(p,
		h.Main(
			h.H1(g.Text(title)),
			h.P(h.Class("lead"), p.text("room.desk.lead")),
			h.Div(h.Class("desks"), d.join(p), d.teach(p)),
		))
}

func (d Desk) join(p Page) g.Node {
	return h.Form(h.ID("join"), h.Class("pane"), h.Action("./"), h.Aria("labelledby", "join-title"),
		h.H2(h.ID("join-title"), p.text("room.desk.join")),
		h.Div(h.Class("field"),
			h.Label(h.For("code"), p.text("room.desk.code")),
			h.P(h.Class("aside"), p.text("room.desk.code.hint")),
			h.Input(h.ID("code"), h.Name("code"), h.Type("text"), h.Value(d.WrongCode), h.Required(), h.MaxLength("20"),
				h.AutoComplete("off"), g.Attr("autocapitalize", "characters"), g.Attr("spellcheck", "false")),
		),
		g.If(d.WrongCode != "", h.P(h.Class("note"), h.Data("tone", "bad"), h.Role("alert"), p.text("room.desk.wrongCode", "code", d.WrongCode))),
		h.Button(h.Class("button primary large"), p.text("room.name.submit")),
	)
}

func (d Desk) teach(p Page) g.Node {
	return h.Form(h.ID("teach"), h.Class("pane"), h.Aria("labelledby", "teach-title"),
		h.H2(h.ID("teach-title"), p.text("room.desk.teach")),
		h.Div(h.Class("field"),
			h.Label(h.For("secret"), p.text("room.secret.label")),
			h.P(h.Class("aside"), p.text("room.secret.hint")),
			h.Input(h.ID("secret"), h.Type("password"), h.Required(), h.MaxLength("100"), h.AutoComplete("off")),
		),
		choices(p, "kind", []Choice{{room.Follow, true}, {room.HandsOn, true}}),
		h.Div(h.Class("field"), h.Data("kind", room.Follow),
			h.Label(h.For("lesson"), p.text("room.desk.lesson")),
			h.Select(h.ID("lesson"),
				g.Map(d.Lessons, func(l *lesson.Lesson) g.Node {
					return h.Option(h.Value(l.ID), g.If(l.ID == d.Chosen, h.Selected()), g.Text(l.Title))
				}),
				h.Option(h.Value(""), g.If(d.Chosen == "", h.Selected()), p.text("page.sandbox")),
			),
		),
		h.Div(h.Data("kind", room.HandsOn), recipeField(p, d.Recipes, d.Chosen, "", recipe.Java), choices(p, "ensemble", d.Ensembles)),
		h.Div(h.Role("alert"), h.P(h.ID("teach-problem"), h.Class("note"), h.Data("tone", "bad"))),
		h.Button(h.ID("open-room"), h.Class("button primary large"), p.text("room.desk.open")),
		h.Div(h.ID("open-rooms"), hidden(), h.H3(h.Class("label"), p.text("room.desk.rooms")), h.Ul()),
	)
}

func choices(p Page, name string, list []Choice) g.Node {
	return h.FieldSet(h.Class("choices"),
		h.Legend(p.text("room."+name)),
		mapIndexed(list, func(i int, c Choice) g.Node {
			key, hint := "room."+name+"."+c.ID, ".hint"
			if !c.Offered {
				hint = ".off"
			}
			return h.Label(
				h.Input(h.Type("radio"), h.Name(name), h.Value(c.ID), g.If(i == 0, h.Checked()), g.If(!c.Offered, h.Disabled())),
				h.Strong(p.text(key)), h.Span(h.Class("aside"), p.text(key+hint)))
		}))
}

// recipeField offers values of the form LESSON/VARIANT, with /java after those in Java. Without a variant, the lesson's
// default is chosen, in the language if it has that.
func recipeField(p Page, all []Recipes, id, variant, language string) g.Node {
	offers := func(r Recipes) bool { return r.Lesson.ID == id && r.Lesson.Code == language }
	group := func(code, name, suffix string) g.Node {
		own := slices.DeleteFunc(slices.Clone(all), func(r Recipes) bool { return r.Lesson.Code != code })
		return h.OptGroup(g.Attr("label", name), g.Map(own, func(r Recipes) g.Node {
			p.Lesson = r.Lesson
			return g.Map(r.Variants, func(v lesson.Variant) g.Node {
				title := r.Lesson.Title
				if len(r.Lesson.Variants) > 1 {
					title += " · " + variantTitle(p, v.Name)
				}
				chosen := r.Lesson.ID == id && v.Name == cmp.Or(variant, r.Lesson.DefaultVariant) && (offers(r) || !slices.ContainsFunc(all, offers))
				return h.Option(h.Value(r.Lesson.ID+"/"+v.Name+suffix), g.If(chosen, h.Selected()), g.Text(title+" · "+name))
			})
		}))
	}
	return h.Div(h.Class("field"),
		h.Label(h.For("class-recipe"), p.text("room.desk.recipe")),
		h.Select(h.ID("class-recipe"), group(recipe.Java, "Java", "/java"), group(recipe.Starlark, "Starlark", "")),
	)
}
