//! Finds the tool, and any patch of ours, by parsing the plugin's source.

use super::error::Error;
use super::form::{ACT_TOOL, BLOCK_END, BLOCK_START, WRAPPER};
use super::shape::{self, property, string_value};
use oxc_allocator::Allocator;
use oxc_ast::ast::{
    CallExpression, Declaration, Expression, ImportDeclarationSpecifier, ObjectExpression, Program, Statement,
};
use oxc_ast_visit::{Visit, walk};
use oxc_parser::Parser;
use oxc_span::{GetSpan, SourceType, Span};
use std::collections::BTreeMap;
use std::ops::Range;

const TOOL: &str = "android_ui_dump";
const VERSION_1_MARK: &str = "__COMPACT_UI__";

/// Byte ranges in the source.
pub struct Layout {
    /// What the tool's definition is passed to, or why that tool cannot be patched.
    pub definer: Result<Range<usize>, Error>,
    /// Each call of our wrapper, and the definer that it wraps.
    pub wrappers: Vec<(Range<usize>, Range<usize>)>,
    /// Our marked lines.
    pub block: Option<Range<usize>>,
    /// Whether the plugin has a tool of its own with the name of ours for actions.
    pub has_act_tool: bool,
    /// The `register` of each `register(call(…))`, by where its argument starts.
    pub registrars: BTreeMap<usize, Range<usize>>,
}

fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

/// Counts brackets in strings and comments too, which is near enough for a limit this far above real code.
fn check_depth(source: &str) -> Result<(), Error> {
    /// The parser recurses, and WebAssembly's stack holds a few times this. Real code reaches about 15.
    const MAX_DEPTH: usize = 200;
    let depth = source.bytes().try_fold(0_usize, |depth, byte| match byte {
        b'(' | b'[' | b'{' => (depth < MAX_DEPTH).then_some(depth + 1),
        b')' | b']' | b'}' => Some(depth.saturating_sub(1)),
        _ => Some(depth),
    });
    depth.map(drop).ok_or_else(|| Error::unknown(format!("brackets at most {MAX_DEPTH} deep"), "deeper ones"))
}

pub fn recognise(source: &str) -> Result<Layout, Error> {
    check_depth(source)?;
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    if let Some(error) = parsed.errors.first() {
        let offset = error.labels.iter().flatten().next().map_or(0, |label| label.offset());
        let line = source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        return Err(Error::unknown(
            "a JavaScript module that parses",
            format!("a syntax error on line {line} ({})", error.message),
        ));
    }
    let program = &parsed.program;
    let comment = |start: &str| {
        program
            .comments
            .iter()
            .find(|comment| comment.content_span().source_text(source).trim().starts_with(start))
    };
    let mut finder = Finder {
        definer: definer_name(program),
        is_version_1: comment(VERSION_1_MARK).is_some(),
        named: 0,
        tools: Vec::new(),
        wrappers: Vec::new(),
        has_act_tool: false,
        registrars: BTreeMap::new(),
    };
    finder.visit_program(program);
    let definer = finder.the_tool().and_then(|definer| {
        match (parsed.module_record.has_module_syntax, declares_run(program)) {
            (false, _) => Err(Error::unknown("an ES module", "a file with no import or export")),
            (_, false) => Err(Error::unknown("a module-level function `run`", "none")),
            _ => Ok(definer),
        }
    });
    let block = comment(BLOCK_START)
        .zip(comment(BLOCK_END))
        .map(|(start, end)| range(start.span).start..range(end.span).end);
    let Finder { wrappers, has_act_tool, registrars, .. } = finder;
    Ok(Layout { definer, wrappers, has_act_tool, registrars, block: block.filter(|block| !block.is_empty()) })
}

/// What the module calls `defineTool`.
fn definer_name<'a>(program: &Program<'a>) -> &'a str {
    let imports = program.body.iter().filter_map(|statement| match statement {
        Statement::ImportDeclaration(import) => import.specifiers.as_ref(),
        _ => None,
    });
    let alias = imports.flatten().find_map(|specifier| match specifier {
        ImportDeclarationSpecifier::ImportSpecifier(it) if it.imported.name() == "defineTool" => {
            Some(it.local.name.as_str())
        }
        _ => None,
    });
    alias.unwrap_or("defineTool")
}

fn declares_run(program: &Program) -> bool {
    let mut declarations = program.body.iter().filter_map(|statement| match statement {
        Statement::ExportNamedDeclaration(export) => export.declaration.as_ref(),
        other => other.as_declaration(),
    });
    declarations.any(|declaration| match declaration {
        Declaration::FunctionDeclaration(function) => function.id.as_ref().is_some_and(|id| id.name == "run"),
        Declaration::VariableDeclaration(variables) => variables.declarations.iter().any(|variable| {
            variable.id.get_identifier_name().is_some_and(|name| name == "run")
                && variable.init.as_ref().is_some_and(Expression::is_function)
        }),
        _ => false,
    })
}

struct Finder<'a> {
    definer: &'a str,
    is_version_1: bool,
    /// How many objects have the tool's name, wherever they go.
    named: usize,
    tools: Vec<Result<Range<usize>, Error>>,
    wrappers: Vec<(Range<usize>, Range<usize>)>,
    has_act_tool: bool,
    registrars: BTreeMap<usize, Range<usize>>,
}

impl Finder<'_> {
    fn the_tool(&mut self) -> Result<Range<usize>, Error> {
        let expected = format!("one defineTool({{ name: '{TOOL}' }})");
        match (self.tools.pop(), self.named) {
            (Some(tool), _) if self.tools.is_empty() => tool,
            (Some(_), _) => Err(Error::unknown(expected, format!("{} of them", self.tools.len() + 1))),
            (None, 0) => Err(Error::unknown(expected, "no such tool")),
            (None, _) => Err(Error::unknown(
                expected,
                "that name on an object that is not passed straight to defineTool",
            )),
        }
    }
}

fn is_named(object: &ObjectExpression, name: &str) -> bool {
    property(object, "name").and_then(string_value) == Some(name)
}

/// A name, or names joined by dots. Writing it a second time runs no code twice.
fn is_dotted_name(expression: &Expression) -> bool {
    match expression {
        Expression::StaticMemberExpression(member) => is_dotted_name(&member.object),
        other => other.is_identifier_reference(),
    }
}

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_object_expression(&mut self, object: &ObjectExpression<'a>) {
        self.named += usize::from(is_named(object, TOOL));
        self.has_act_tool |= is_named(object, ACT_TOOL);
        walk::walk_object_expression(self, object);
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        let first = call.arguments.first().and_then(|argument| argument.as_expression());
        if let Some(Expression::CallExpression(tool)) = first.map(Expression::without_parentheses)
            && call.arguments.len() == 1
            && call.callee_name() == Some("register")
            && is_dotted_name(&call.callee)
        {
            self.registrars.insert(range(tool.span).start, range(call.callee.span()));
        }
        if let Some(definer) = first.filter(|_| call.callee.is_specific_id(WRAPPER)) {
            self.wrappers.push((range(call.span), range(definer.span())));
        } else if let Some(Expression::ObjectExpression(tool)) = first.map(Expression::without_parentheses)
            && call.callee_name() == Some(self.definer)
            && is_named(tool, TOOL)
        {
            self.tools.push(shape::check(tool, self.is_version_1).map(|()| range(call.callee.span())));
        }
        walk::walk_call_expression(self, call);
    }
}
