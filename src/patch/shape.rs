//! Checks that a tool takes and gives what ours does. Other plugins use the same name for another thing.

use super::error::Error;
use oxc_ast::ast::{
    ArrowFunctionExpression, CallExpression, Expression, Function, ObjectExpression, ReturnStatement,
};
use oxc_ast_visit::{Visit, walk};
use oxc_syntax::scope::ScopeFlags;

const PROPERTIES: [&str; 6] = ["name", "description", "parameters", "output", "timeoutMs", "execute"];

// Keys in alphabetical order, as `describe` gives them.
const XML_RESULT: &str = "{ length, ok, truncated, xml }";
const ERROR_RESULT: &str = "{ error, ok }";
const VERSION_1_RESULT: &str = "{ compact, length, ok }";
const PARAMETERS: &str = "{ maxChars }";
const VERSION_1_PARAMETERS: &str = "{ maxChars, raw }";

pub fn property<'b, 'a>(object: &'b ObjectExpression<'a>, name: &str) -> Option<&'b Expression<'a>> {
    let mut properties = object.properties.iter().rev().filter_map(|property| property.as_property());
    properties
        .find(|property| property.key.static_name().is_some_and(|key| key == name))
        .map(|property| property.value.without_parentheses())
}

pub fn string_value<'a>(expression: &Expression<'a>) -> Option<&'a str> {
    match expression {
        Expression::StringLiteral(string) => Some(string.value.as_str()),
        Expression::TemplateLiteral(template) => template.single_quasi().map(|text| text.as_str()),
        _ => None,
    }
}

fn nested<'b, 'a>(object: &'b ObjectExpression<'a>, path: &[&str]) -> Option<&'b Expression<'a>> {
    match (property(object, path.first()?)?, &path[1..]) {
        (value, []) => Some(value),
        (Expression::ObjectExpression(inner), rest) => nested(inner, rest),
        _ => None,
    }
}

fn keys(object: &ObjectExpression) -> Vec<String> {
    let names = object
        .properties
        .iter()
        .map(|property| property.as_property().and_then(|property| property.key.static_name()));
    let mut keys: Vec<String> =
        names.map(|name| name.map_or("...".into(), |name| name.escape_debug().to_string())).collect();
    keys.sort();
    keys
}

fn describe(value: Option<&Expression>) -> String {
    match value {
        Some(Expression::ObjectExpression(object)) => format!("{{ {} }}", keys(object).join(", ")),
        Some(_) => "something other than an object literal".into(),
        None => "nothing".into(),
    }
}

pub fn check(tool: &ObjectExpression, is_version_1: bool) -> Result<(), Error> {
    if let Some(other) = keys(tool).iter().find(|key| !PROPERTIES.contains(&key.as_str())) {
        return Err(Error::unknown(
            format!("a tool with only {}", PROPERTIES.join(", ")),
            format!("`{other}` too"),
        ));
    }
    let parameters = describe(property(tool, "parameters"));
    if parameters != PARAMETERS && !(is_version_1 && parameters == VERSION_1_PARAMETERS) {
        return Err(Error::unknown(format!("the parameters {PARAMETERS}"), parameters));
    }
    if nested(tool, &["output", "schema", "type"]).and_then(string_value) != Some("json")
        || nested(tool, &["output", "render"]).is_none()
    {
        return Err(Error::unknown(
            "the output { schema: { type: 'json' }, render }",
            "another schema, or no render",
        ));
    }
    let body = Body::of(property(tool, "execute"))
        .ok_or_else(|| Error::unknown("an `execute` function", "none written in place"))?;
    let is_known = |result: &&String| {
        [XML_RESULT, ERROR_RESULT].contains(&result.as_str()) || (is_version_1 && *result == VERSION_1_RESULT)
    };
    let other = body.results.iter().find(|result| !is_known(result));
    if other.is_some() || !body.results.iter().any(|result| result == XML_RESULT) {
        return Err(Error::unknown(
            format!("`execute` to return {XML_RESULT} or {ERROR_RESULT}"),
            other.map_or("no result with xml", String::as_str),
        ));
    }
    if !body.calls_run {
        return Err(Error::unknown("`execute` to call `run(line, options)`", "no such call"));
    }
    Ok(())
}

/// What `execute` itself does, apart from the functions inside it.
#[derive(Default)]
struct Body {
    results: Vec<String>,
    calls_run: bool,
}

impl Body {
    fn of(execute: Option<&Expression>) -> Option<Body> {
        let mut body = Body::default();
        match execute? {
            Expression::FunctionExpression(function) => body.visit_function_body(function.body.as_ref()?),
            Expression::ArrowFunctionExpression(arrow) => body.visit_function_body(&arrow.body),
            _ => return None,
        }
        Some(body)
    }

    fn add_result(&mut self, result: Option<&Expression>) {
        match result.map(Expression::without_parentheses) {
            Some(Expression::ConditionalExpression(choice)) => {
                self.add_result(Some(&choice.consequent));
                self.add_result(Some(&choice.alternate));
            }
            result => self.results.push(describe(result)),
        }
    }
}

impl<'a> Visit<'a> for Body {
    fn visit_return_statement(&mut self, statement: &ReturnStatement<'a>) {
        self.add_result(statement.argument.as_ref());
        walk::walk_return_statement(self, statement);
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        self.calls_run |= call.callee.is_specific_id("run") && (1..=2).contains(&call.arguments.len());
        walk::walk_call_expression(self, call);
    }

    fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}

    fn visit_arrow_function_expression(&mut self, _: &ArrowFunctionExpression<'a>) {}
}
