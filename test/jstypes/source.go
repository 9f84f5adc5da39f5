package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"strconv"
)

// typeID names a Go type by its package's folder in the module.
type typeID struct{ folder, name string }

func (id typeID) String() string { return id.folder + "." + id.name }

// declaration is a named type as its source has it.
type declaration struct {
	typeID
	spec      *ast.TypeSpec
	doc       *ast.CommentGroup
	file      *ast.File
	constants []string // the string constants of this type, as literals
	marshals  bool     // it writes its own JSON
}

// sources reads packages on demand. It only parses them, which is quick and keeps the comments.
type sources struct {
	dir     string
	files   *token.FileSet
	folders map[string]map[string]*declaration
}

func (s *sources) find(id typeID) (*declaration, error) {
	if s.folders[id.folder] == nil {
		if err := s.read(id.folder); err != nil {
			return nil, err
		}
	}
	d := s.folders[id.folder][id.name]
	if d == nil || d.spec == nil {
		return nil, fmt.Errorf("there is no type %s", id)
	}
	return d, nil
}

func (s *sources) read(folder string) error {
	p, err := build.ImportDir(filepath.Join(s.dir, folder), 0)
	if err != nil {
		return err
	}
	s.folders[folder] = map[string]*declaration{}
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(s.files, filepath.Join(p.Dir, name), nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.GenDecl:
				s.noteSpecs(folder, file, decl)
			case *ast.FuncDecl:
				if decl.Recv != nil && (decl.Name.Name == "MarshalJSON" || decl.Name.Name == "MarshalText") {
					s.entry(folder, withoutPointer(decl.Recv.List[0].Type)).marshals = true
				}
			}
		}
	}
	return nil
}

func (s *sources) noteSpecs(folder string, file *ast.File, decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			d := s.entry(folder, spec.Name)
			d.spec, d.file, d.doc = spec, file, decl.Doc
		case *ast.ValueSpec:
			for _, value := range spec.Values {
				if literal, ok := value.(*ast.BasicLit); ok && decl.Tok == token.CONST && literal.Kind == token.STRING {
					d := s.entry(folder, spec.Type)
					d.constants = append(d.constants, literal.Value)
				}
			}
		}
	}
}

// entry gives a throw-away for what is not a plain name.
func (s *sources) entry(folder string, name ast.Expr) *declaration {
	ident, ok := name.(*ast.Ident)
	if !ok {
		return &declaration{}
	}
	if s.folders[folder][ident.Name] == nil {
		s.folders[folder][ident.Name] = &declaration{typeID: typeID{folder, ident.Name}}
	}
	return s.folders[folder][ident.Name]
}

func withoutPointer(expr ast.Expr) ast.Expr {
	if pointer, ok := expr.(*ast.StarExpr); ok {
		return pointer.X
	}
	return expr
}

// importPath returns the path of the package that a file knows by a name.
func importPath(file *ast.File, name string) string {
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name == nil && path.Base(imported) == name || spec.Name != nil && spec.Name.Name == name {
			return imported
		}
	}
	return ""
}
